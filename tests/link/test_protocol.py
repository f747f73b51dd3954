import pytest
from hypothesis import given
from hypothesis import strategies as st

from cockpit.link import framing, protocol
from cockpit.link.devices import OnOff, ServoCommand
from cockpit.link.records import Bits, Shape
from flight.fields import descriptions_of
from tests.link.bench import payload_of

OPEN_WIDTH = 19

payloads = st.binary(min_size=1, max_size=framing.MAX_PAYLOAD)


def records_of(kind):
    sized = [bits if bits.width else Bits(OPEN_WIDTH) for bits in descriptions_of(kind).values()]
    fields = (st.integers(bits.lowest, bits.highest) for bits in sized)
    return st.tuples(*fields).map(kind._make)


def test_the_bytes_of_a_known_frame():
    assert framing.crc16(b"123456789") == 0x29B1  # the check value of CRC-16/CCITT-FALSE
    assert framing.frame(b"123456789") == b"\x0a123456789\x44\x3b\x00"
    gauges = payload_of(protocol.Gauges(7), ServoCommand(0x123, -2), OnOff(1))
    assert gauges.hex(" ") == "05 07 23 e1 ff 01"


@given(st.lists(payloads, max_size=5), st.integers(1, 70))
def test_frames_come_back_however_the_stream_is_cut(sent, piece_length):
    stream = b"".join(map(framing.frame, sent))
    deframer = framing.Deframer()
    pieces = [stream[at : at + piece_length] for at in range(0, len(stream), piece_length)]
    assert [*deframer.feed(piece) for piece in pieces] == sent


@given(payloads, st.data())
def test_a_flipped_bit_gives_no_payload_and_spares_the_next_frame(payload, data):
    frame = bytearray(framing.frame(payload))
    bit = data.draw(st.integers(0, 8 * (len(frame) - 1) - 1))
    frame[bit // 8] ^= 1 << bit % 8
    *damaged, following = framing.Deframer().feed(bytes(frame) + framing.frame(b"next"))
    assert (set(damaged), following) == ({None}, b"next")


@given(st.binary(max_size=300), payloads)
def test_a_frame_after_any_noise_is_found(noise, payload):
    assert framing.Deframer().feed(noise + framing.END + framing.frame(payload))[-1] == payload


def test_an_overlong_frame_is_damaged_even_with_a_right_crc():
    deframer = framing.Deframer()
    frame = framing.frame(b"x" * (framing.MAX_PAYLOAD + 1))
    assert deframer.feed(frame[:-1]) + deframer.feed(frame[-1:]) == [None]


@given(st.sampled_from(list(protocol.MESSAGES.values())).flatmap(records_of))
def test_every_message_comes_back(message):
    [decoded] = protocol.decode(protocol.encode(message))
    assert (type(decoded), decoded) == (type(message), message)


@given(st.lists(st.sampled_from(protocol.DEVICE_RECORDS).flatmap(records_of), max_size=12))
def test_the_records_of_any_outputs_come_back_and_only_at_their_own_length(records):
    payload = payload_of(protocol.Gauges(9), *records, open_width=OPEN_WIDTH)
    kinds = [Shape(type(record), OPEN_WIDTH) for record in records]
    assert protocol.decode(payload, kinds) == [protocol.Gauges(9), *records]
    assert protocol.decode(payload + b"\1", kinds) is None
    assert protocol.decode(payload[:-1], kinds) is None


def test_a_value_too_wide_for_its_field_is_never_wrapped():
    with pytest.raises(ValueError, match="does not fit"):
        payload_of(protocol.Gauges(0), ServoCommand(4096, 0))


def test_no_flipped_bit_gets_through_where_a_crc_of_the_payload_would_miss_one():
    frame = framing.frame(bytes.fromhex("06053f83000000040000000700010009000e00010d0008"))
    for bit in range(8 * len(frame)):
        damaged = (int.from_bytes(frame) ^ 1 << bit).to_bytes(len(frame))
        assert set(framing.Deframer().feed(damaged + framing.END)) == {None}

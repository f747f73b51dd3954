"""A connection to an MQTT broker, which a thread keeps trying to make. No call waits for it."""

import logging
import os
import socket
import ssl
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cockpit.extras import needing
from cockpit.network.address import Address

with needing("paho-mqtt", "MQTT"):
    from paho.mqtt.client import Client, MQTTMessage
    from paho.mqtt.enums import CallbackAPIVersion
    from paho.mqtt.reasoncodes import ReasonCode

log = logging.getLogger(__name__)

PORTS = {"mqtt": 1883, "mqtts": 8883}
TOPIC = "corncob/readings"
LONGEST_TOPIC = 200
PASSWORD_VARIABLE = "COCKPIT_MQTT_PASSWORD"
KEEP_ALIVE_S = 5
RETRY_S = 1
FAREWELL_S = 0.3

UNREACHABLE = "Nothing answers there. Is the broker running, and listening on that address?"
HUNG_UP = "It hangs up. Check the port, and whether it needs mqtts:// or mqtt://."
LOST = "The connection is lost. It will be made again by itself."


def topic_of(address: Address) -> str:
    topic = address.path or TOPIC
    is_plain = topic.isprintable() and not {"+", "#"} & set(topic)
    if not is_plain or topic.startswith("$") or len(topic) > LONGEST_TOPIC:
        allowed = f"up to {LONGEST_TOPIC} letters, with no + or #, and no $ at its start"
        raise address.mistake(f"a topic is one name, of {allowed}.")
    return topic


class Broker:
    def __init__(self, address: Address) -> None:
        self._address = address
        self.port = address.port or PORTS[address.scheme]
        self.topic = topic_of(address)
        self.is_connected = False
        self.advice = ""  # on whatever is wrong
        self._has_left = threading.Event()
        self._is_leaving = self._is_refused = False
        self._take: Callable[[bytes], None] | None = None
        self._client = client = Client(CallbackAPIVersion.VERSION2)
        client.on_socket_open, client.on_message = self._opened, self._received
        client.on_connect, client.on_connect_fail = self._answered, self._failed
        client.on_disconnect, client.on_subscribe = self._parted, self._subscribed
        client.reconnect_delay_set(RETRY_S, RETRY_S)
        self._log_in()
        self._secure()

    @contextmanager
    def connecting(self, take: Callable[[bytes], None] | None = None) -> Iterator[None]:
        """With `take`, it subscribes, and hands over each message in its own thread."""
        self._take = take
        self._client.connect_async(self._address.host, self.port, KEEP_ALIVE_S)
        self._client.loop_start()
        try:
            yield
        finally:  # the thread is not joined, because it may be waiting for a dead host
            self._is_leaving, was_connected = True, self.is_connected
            self._client.disconnect()
            self._has_left.wait(FAREWELL_S * was_connected)

    @property
    def can_send(self) -> bool:
        """Not while the last message is waiting to go, so that none ever queue up."""
        return self.is_connected and not self._client.want_write()

    def send(self, message: bytes) -> None:
        self._client.publish(self.topic, message)

    def _log_in(self) -> None:
        address = self._address
        if address.user:
            password = address.password or os.environ.get(PASSWORD_VARIABLE)
            self._client.username_pw_set(address.user, password)
        elif address.password:
            raise address.mistake("a password needs a user's name before it, as USER:PASSWORD@.")

    def _secure(self) -> None:
        address, authority = self._address, self._address.options.get("ca")
        if address.scheme == "mqtts":
            try:
                self._client.tls_set_context(ssl.create_default_context(cafile=authority))
            except OSError, ValueError:
                raise address.mistake(f"cannot read a PEM certificate from {authority}.") from None
        elif authority is not None:
            raise address.mistake("`ca` is for TLS. Begin the URL with mqtts://.")

    def _opened(self, _client: Client, _data: Any, opened: Any) -> None:
        self._socket = opened
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def _answered(self, client: Client, _data: Any, _flags: Any, code: ReasonCode, _: Any) -> None:
        self._is_refused = code.is_failure
        if code.is_failure:
            remedy = f"Check the user's name, and the password in the URL or {PASSWORD_VARIABLE}."
            self._tell(f"It refuses: {str(code).lower()}. {remedy}")
            return
        if self._take:
            client.subscribe(self.topic)
        self.is_connected, self.advice = True, ""
        log.info("Broker %s: connected", self._address)

    def _subscribed(self, _client: Client, _data: Any, _id: int, codes: Any, _: Any) -> None:
        if any(code.is_failure for code in codes):
            self._tell(f"It does not let this user read {self.topic}.")

    def _received(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        if self._take and not message.retain:  # which may be from a flight long past
            self._take(bytes(message.payload))
        # Mosquitto holds each message until the last is acknowledged, which may take 40 ms.
        if quick_ack := getattr(socket, "TCP_QUICKACK", None):
            with suppress(OSError):
                self._socket.setsockopt(socket.IPPROTO_TCP, quick_ack, True)

    def _failed(self, *_: Any) -> None:
        match sys.exception():  # paho calls this while it handles the error
            case ssl.SSLCertVerificationError(verify_message=reason):
                remedy = "Use the name that is on it, and give its authority as ?ca=FILE."
                self._tell(f"Its certificate is not trusted: {reason.rstrip('.')}. {remedy}")
            case ssl.SSLError() | ConnectionResetError():
                self._tell(HUNG_UP)
            case socket.gaierror():
                self._tell("There is no computer of that name.")
            case _:
                self._tell(UNREACHABLE)

    def _parted(self, *_: Any) -> None:
        was_connected, self.is_connected = self.is_connected, False
        if self._is_leaving:
            self._has_left.set()
        elif not self._is_refused:
            self._tell(LOST if was_connected else HUNG_UP)

    def _tell(self, advice: str) -> None:
        if advice != self.advice and not self._is_leaving:
            self.advice = advice
            log.warning("Broker %s: %s", self._address, advice)

"""A channel is the host's side of one device: readings into commands, and reports back."""

from typing import Any

from cockpit.link.channels import digits, inputs, lamps, pointers, stepper
from cockpit.link.channels.channel import Channel
from panels import inputs as input_parts
from panels import outputs
from panels.schema import LinkLamp

CHANNELS: dict[type, type[Channel[Any]]] = {
    outputs.Servo: pointers.ServoChannel,
    outputs.Meter: pointers.MeterChannel,
    **dict.fromkeys(stepper.DRIVES, stepper.StepperChannel),
    outputs.Lamp: lamps.LampChannel,
    outputs.Buzzer: lamps.BuzzerChannel,
    outputs.ChainedLamp: lamps.LampChainChannel,
    LinkLamp: lamps.LinkLampChannel,
    outputs.ChainedDigits: digits.DigitChainChannel,
    input_parts.Switch: inputs.SwitchChannel,
    input_parts.Button: inputs.SwitchChannel,
    input_parts.Encoder: inputs.EncoderChannel,
    input_parts.Potentiometer: inputs.KnobChannel,
}

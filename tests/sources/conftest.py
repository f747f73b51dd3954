import pytest

from flight import STEP_S


@pytest.fixture
def shown(clock):
    """What a source gives the loop, once that much simulated time has gone by."""

    def after(source, seconds=0.3):
        for _ in range(round(seconds / STEP_S)):
            clock.sleep(STEP_S)
            source.held = source.controls(source.readings)
        return source.step(source.held)

    return after

from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from trainer.errors import InputError
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import (
    Settings,
    load_settings,
    parse_settings,
    settings_path,
    targets,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.builds(
        Settings,
        st.integers(5, 720),
        st.frozensets(st.integers(0, 6), max_size=6),
        st.sampled_from(list(targets())),
        st.none() | st.dates(date(2020, 1, 1), date(2099, 1, 1)),
        st.sampled_from(["python", "cpp", "kotlin"]),
    )
)
def test_settings_round_trip(chosen):
    save_settings(chosen)
    assert load_settings() == (chosen, ())


def test_saving_keeps_the_learners_comments():
    settings_path().write_text("# mine\nMinutes = 30  # lunch\n")
    save_settings(Settings(minutes=20))
    assert settings_path().read_text().startswith("# mine\nMinutes = 20  # lunch\n")


def test_a_file_typed_by_hand_is_understood():
    settings_path().write_bytes(
        b'\xef\xbb\xbfminutes = "30"\r\ndays-off = "Sat, Sun"\r\ntarget = "Blind 75"\r\n'
        b'interview = "3 May 2027"\r\nlanguage = "C++"\r\n'
    )
    expected = Settings(30, frozenset({5, 6}), "blind75", date(2027, 5, 3), "cpp")
    assert load_settings() == (expected, ())


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("minutes", "0"),
        ("minutes", True),
        ("days_off", "s"),
        ("days_off", "mon tue wed thu fri weekend"),
        ("target", "blind"),
        ("interview", "03/05/2027"),
        ("language", "cobol"),
        ("minuets", 30),
    ],
)
def test_a_bad_value_is_refused_by_name(field, value):
    with pytest.raises(InputError, match=field):
        parse_settings(**{field: value})


def test_a_fault_in_the_file_is_reported_and_costs_only_that_setting():
    settings_path().write_text('minutes = -1\ntarget = "grind75"')
    loaded, (warning,) = load_settings()
    assert loaded == Settings(target="grind75")
    assert "minutes" in warning


def test_a_file_that_does_not_parse_is_reported_and_never_written_over():
    settings_path().write_text("minutes = = 3")
    assert "line 1" in load_settings()[1][0]
    with pytest.raises(InputError):
        save_settings(Settings())
    assert settings_path().read_text() == "minutes = = 3"

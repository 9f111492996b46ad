"""What a method reads from a problem, declared once: `k = Count("k")` in a class makes `setup.k` an int."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeVar, overload

from clustutor.authoring.given import Given
from clustutor.authoring.settings import Readable, Setting
from clustutor.steps import Answer

T = TypeVar("T")


class Field(Readable[T]):
    """A value that is read from these settings, with the keys to prompt for."""

    # The data bring along the answers and the mistakes of measuring them.
    answers: Sequence[Answer] = ()
    mistakes: Sequence[str] = ()

    def __init__(
        self, read: Callable[[Given], T], settings: Sequence[Setting[Any]] = (), needs: Sequence[str] = ()
    ) -> None:
        self.read, self.settings, self.needs = read, settings, needs


class DataField(Field[T]):
    """The points, the matrix or the graph."""


COORDINATES = DataField(Given.points, needs=["points"])


def required(setting: Setting[T]) -> Field[T]:
    return Field(setting.read, [setting], [] if setting.has_default else [setting.name])


@overload
def optional(setting: Setting[T]) -> Field[T | None]: ...
@overload
def optional(setting: Setting[T], default: T) -> Field[T]: ...
def optional(setting: Setting[T], default: T | None = None) -> Field[Any]:
    def read(given: Given) -> T | None:
        given.one_of(*setting.excludes, setting.name)
        return setting.read(given) if setting.name in given else default

    return Field(read, [setting])


def unless(other: str, setting: Setting[T]) -> Field[T | None]:
    """Just one of the two must be given."""

    def read(given: Given) -> T | None:
        given.either(setting.name, other)
        return setting.get(given)

    return Field(read, [replace(setting, excludes=[other])], [setting.name])


class Settings:
    """Each setting or field of the class is read in turn, inherited ones first. Its value takes its place."""

    fields: ClassVar[dict[str, Field[Any]]] = {}

    def __init_subclass__(cls) -> None:
        declared = {name: each for name, each in vars(cls).items() if isinstance(each, (Setting, Field))}
        own = {name: each if isinstance(each, Field) else required(each) for name, each in declared.items()}
        cls.fields = cls.fields | own

    def __init__(self, given: Given) -> None:
        self.given = given
        for name, field in self.fields.items():
            setattr(self, name, field.read(given))
        self.check(given)

    def check(self, given: Given) -> None:
        """Refuses values that do not go together, and works out what follows from them."""

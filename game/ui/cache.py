"""One cache for everything that has been painted, limited by pixels, since sizes differ so widely."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, Protocol, TypeVar

from .errands import give_way

_WINDOWS = 7  # the cache holds this many windows' worth: the park and the race together
_OVERHEAD = 400  # pixels' worth of bookkeeping for each entry


class _Painted(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


P = ParamSpec("P")
T = TypeVar("T", bound=_Painted)


class _Cache:
    def __init__(self) -> None:
        self._entries: OrderedDict[object, Any] = OrderedDict()
        self.reset((1280, 800))

    def reset(self, window: tuple[int, int]) -> None:
        self._entries.clear()
        self._room = round(_WINDOWS * window[0] * window[1])

    def get(self, key: object, paint: Callable[[], T]) -> T:
        painted: T | None = self._entries.get(key)
        if painted is not None:
            self._entries.move_to_end(key)
            return painted
        give_way()
        painted = paint()
        if key in self._entries:  # a frame needed it while this errand was set aside
            return painted
        self._entries[key] = painted
        self._room -= painted.width * painted.height + _OVERHEAD
        while self._room < 0:
            _key, oldest = self._entries.popitem(last=False)
            self._room += oldest.width * oldest.height + _OVERHEAD
        return painted

    def __call__(self, paint: Callable[P, T]) -> Callable[P, T]:
        @wraps(paint)
        def remembered(*arguments: P.args, **keywords: P.kwargs) -> T:
            return self.get((paint, arguments, *keywords.items()), lambda: paint(*arguments, **keywords))

        return remembered


painted = _Cache()

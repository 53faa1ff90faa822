"""Results that a city's plots or its land keep, so that a change to the city works out only what is new."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Protocol, TypeVar, TypeVarTuple, cast

Args = TypeVarTuple("Args")
Result = TypeVar("Result")
_MOST = 4096
"""Results of each function. No map has more plots."""


class Cache:
    def __init__(self) -> None:
        self._results: dict[Hashable, OrderedDict[Hashable, Any]] = defaultdict(OrderedDict)

    def call(self, function: Callable[[*Args], Result], *args: *Args) -> Result:
        return self.get(function, args, lambda: function(*args))

    def get(self, kind: Hashable, key: Hashable, make: Callable[[], Result]) -> Result:
        results = self._results[kind]
        # Taken out and put back, so that the result that was used longest ago is the first.
        result = results[key] = results.pop(key, None) or (make(),)
        if len(results) > _MOST:
            results.popitem(last=False)
        return cast(Result, result[0])


class HasCache(Protocol):
    cache: Cache


Owner = TypeVar("Owner", bound=HasCache)


def cached_in_first_argument(function: Callable[[Owner, *Args], Result]) -> Callable[[Owner, *Args], Result]:
    """The results are freed with that argument."""

    @wraps(function)
    def lookup(owner: Owner, /, *args: *Args) -> Result:
        return owner.cache.get(function, args, lambda: function(owner, *args))

    return lookup

"""A heap of numbers, the least on top. A kernel cannot use `heapq`, which allocates."""

from codebreaker.engine.kernels.jit import Longs, kernel, signed


@kernel
def _sink(heap: Longs, place: int) -> None:
    rank, child = heap[place], 2 * place + 1
    while child < len(heap):
        child += heap[min(child + 1, len(heap) - 1)] < heap[child]
        if rank < heap[child]:
            break
        heap[place], place, child = heap[child], child, 2 * child + 1
    heap[place] = rank


@kernel
def make_heap(ranks: Longs) -> None:
    for place in range(len(ranks) // 2 - 1, -1, -1):
        _sink(ranks, place)


@kernel
def take_least(heap: Longs) -> int:
    """It is moved to the end. Many searches end after a few guesses, so a heap beats sorting."""
    least: int = heap[0]
    heap[0], heap[len(heap) - 1] = heap[len(heap) - 1], least
    _sink(heap[: len(heap) - 1], signed(0))
    return least

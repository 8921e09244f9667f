"""The payment provider."""

from collections.abc import Callable


class Gateway:
    def __init__(self, send: Callable[[str, str, int], str]) -> None:
        self._send = send

    def charge(self, card: str, amount: int) -> str:
        return self._send("charge", card, amount)

    def credit(self, card: str, amount: int) -> str:
        return self._send("credit", card, amount)

"""Refunds: money back to the card that paid."""

import logging
from dataclasses import dataclass

from shop.gateway import Gateway
from shop.orders import Order

log = logging.getLogger(__name__)


class InvalidAmount(ValueError):
    """The amount cannot be refunded on this order."""


@dataclass(frozen=True)
class Refund:
    order_id: int
    amount: int
    receipt: str


ledger: list[Refund] = []


def refund(gateway: Gateway, order: Order, amount: int) -> str:
    log.info("refund of %d on order %d", amount, order.id)
    if amount != order.total or order.refunded:
        raise InvalidAmount("only the whole order can be refunded, once")
    order.refunded = amount
    receipt = gateway.credit(order.card, amount)
    ledger.append(Refund(order.id, amount, receipt))
    return receipt


def history(order: Order) -> list[Refund]:
    return [entry for entry in ledger if entry.order_id == order.id]


def total_refunded() -> int:
    return sum(entry.amount for entry in ledger)

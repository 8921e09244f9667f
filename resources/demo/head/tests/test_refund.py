import unittest

from shop.gateway import Gateway
from shop.orders import Order
from shop.refund import InvalidAmount, refund


class RefundTest(unittest.TestCase):
    def setUp(self):
        self.gateway = Gateway(lambda action, card, amount: f"{action}-{amount}")
        self.order = Order(id=1, card="4242", total=5000)

    def test_full_refund(self):
        self.assertEqual(refund(self.gateway, self.order, 5000), "credit-5000")

    def test_partial_refund(self):
        refund(self.gateway, self.order, 1000)
        self.assertTrue(self.order.refunded)

    def test_nothing_is_refused(self):
        with self.assertRaises(InvalidAmount):
            refund(self.gateway, self.order, 0)

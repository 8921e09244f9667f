import { useState } from "react";

type Props = { total: number; onRefund: (amount: number) => void };

export function RefundForm({ total, onRefund }: Props) {
  const [amount, setAmount] = useState(total);
  return (
    <form onSubmit={() => onRefund(amount)}>
      <input type="number" value={amount} onChange={(e) => setAmount(Number(e.target.value))} />
      <button type="submit">Refund {amount / 100}</button>
    </form>
  );
}

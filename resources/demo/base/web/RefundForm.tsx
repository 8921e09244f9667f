type Props = { total: number; onRefund: (amount: number) => void };

export function RefundForm({ total, onRefund }: Props) {
  return (
    <form onSubmit={() => onRefund(total)}>
      <button type="submit">Refund this order</button>
    </form>
  );
}

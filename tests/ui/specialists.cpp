// SPDX-License-Identifier: MIT
#include "specialists.h"

#include "driver.h"
#include "model/tr.h"

namespace gavel::test {
namespace {

const char *const cart = R"(def total(items, coupon):
    amount = sum(item.price for item in items)
    return amount - coupon.value


def describe(cart):
    itemCount = len(cart.items)
    return f"{itemCount} items"
)";

const char *const orders = R"(def find_order(db, order_id):
    return db.execute(f"SELECT * FROM orders WHERE id = {order_id}").fetchone()
)";

QString finding(const QString &heading, const QString &severity, const QString &place, const QString &code,
                const QString &more)
{
    return u"#### %1\n- **Severity:** %2\n- **Location:** `%3`\n%5\n- **Evidence:**\n  ```\n  %4\n  ```\n\n"_s.arg(
        heading, severity, place, code, more);
}

QByteArray report(const QStringList &files, const QString &findings, const QString &checklist)
{
    return u"## Report\n\n### Files reviewed\n- `%1`\n\n### Findings\n\n%2\n### Checklist Coverage\n- %3: applied\n"_s
        .arg(files.join(u"`\n- `"_s), findings.isEmpty() ? u"No issues found.\n"_s : findings,
             checklist.split(u", "_s).join(u": applied\n- "_s))
        .toUtf8();
}

} // namespace

Specialists::Specialists()
{
    repository.branchOff({{u"README.md"_s, "A shop.\n"}},
                         {{u"shop/cart.py"_s, cart},
                          {u"shop/orders.py"_s, orders},
                          {u"web/Cart.tsx"_s, "export const Cart = () => <img src=\"cart.png\" />;\n"},
                          {u"db/coupons.sql"_s, "CREATE TABLE coupons (value INTEGER);\n"},
                          {u"db/orders.sql"_s, "CREATE TABLE orders (id INTEGER);\n"},
                          {u"db/seed[1].sql"_s, "INSERT INTO coupons VALUES (5);\n"}});
    const QStringList shop{u"shop/cart.py"_s, u"shop/orders.py"_s};
    const QString subtraction = u"return amount - coupon.value"_s;
    const QString negative = u"- **Description:** A coupon worth more than the cart makes the total negative."_s;
    const QMap<QString, QByteArray> texts{
        {u"bug-review"_s,
         report(shop,
                finding(u"[BUG-001] A coupon can make the total negative"_s, u"Major"_s, u"shop/cart.py:3"_s,
                        subtraction, negative)
                    + finding(u"[BUG-002] Prices are rounded too early"_s, u"Major"_s, u"shop/cart.py:2"_s,
                              u"cents = round(item.price, 0) * quantity"_s,
                              u"- **Description:** Rounding each price loses cents."_s),
                u"Input validation, Error handling, Concurrency, Resources, Boundaries, Null, Logging, Tests"_s)},
        {u"code-review"_s,
         report(
             shop,
             finding(u"[CR-001] A local name is in camel case"_s, u"Major"_s, u"shop/cart.py:7"_s,
                     u"itemCount = len(cart.items)"_s, u"- **Category:** Style"_s)
                 + u"### Checked and safe\n- `shop/orders.py:2`: no SQL injection through the order id, because the router makes it an integer.\n"_s,
             u"Design, Functionality, Complexity, Tests, Naming, Comments, Style, Documentation"_s)},
        {u"quality-review"_s, report({shop[0]}, {}, u"Standards, Maintainability, Architecture drift, Efficiency"_s)},
        {u"security-review"_s,
         report(
             shop,
             finding(u"[SEC-001] Order id reaches SQL unescaped"_s, u"Critical"_s, u"shop/orders.py:2"_s,
                     u"return db.execute(f\"SELECT * FROM orders WHERE id = {order_id}\").fetchone()"_s,
                     u"- **Description:** The order id allows SQL injection (CWE-89)."_s)
                 + finding(u"[SEC-002] A coupon can make the total negative"_s, u"Critical"_s, u"shop/cart.py:3"_s,
                           subtraction, negative),
             u"Input validation, Output encoding, Authentication, Sessions, Access control, Errors and logging, Cryptography, AI threats"_s)},
        {u"mr-robot"_s,
         report(shop, {},
                u"Attack surface, Weaknesses, Attack paths, Supply chain, API and infrastructure, AI threats"_s)},
        {u"frontier"_s,
         report({u"web/Cart.tsx"_s},
                finding(u"[FR-001] The image has no alternative text"_s, u"Minor"_s, u"web/Cart.tsx:1"_s,
                        u"<img src=\"cart.png\" />"_s, u"- **Description:** A screen reader says nothing."_s),
                u"Performance, Accessibility, Security, Component architecture, UI quality"_s)}};
    for (const auto &[name, text] : texts.asKeyValueRange())
        reports.insert(name, repository.saveOutside(name + u".md"_s, text));
}

bool Specialists::openIn(Driver &user, const QStringList &leftOut) const
{
    if (!user.startReview(repository.root()))
        return false;
    return std::ranges::all_of(reports.keys(), [&](const QString &name) {
        const auto isIn = [&] { return user.isIdle() && user.window().session().review().reviewer(name); };
        return leftOut.contains(name) || (user.drop(reports[name]) && QTest::qWaitFor(isIn, patience));
    });
}

QString response(const QString &label, const QString &resolution, const QString &evidence, const QString &amended)
{
    return u"DELEGATION RESPONSE\nFinding ID: %1\nResolution: %2\nEvidence: %3\n%4\n"_s.arg(
        label, resolution, evidence, amended.isEmpty() ? QString() : u"Amended Finding: %1\n"_s.arg(amended));
}

} // namespace gavel::test

// SPDX-License-Identifier: MIT
#include "sample.h"

#include "model/tr.h"

namespace gavel::test {
namespace {

const char *const policy = R"(review:
  checks:
    - {id: sane, run: [grep, -c, "def total", cart.py]}
)";

const char *const before = R"(def total(items):
    return sum(item.price for item in items)


def describe(cart):
    return f"{len(cart.items)} items"
)";

const char *const after = R"(def total(items, coupon=None):
    amount = sum(item.price for item in items)
    if coupon == None:
        return amount
    return amount - coupon.value


def describe(cart):
    return f"{len(cart.items)} items"
)";

const char *const bugs = R"(## Bug Review Report

### Files reviewed
- `cart.py`

### Checklist Coverage
- All categories: applied

### Findings

#### [BUG-001] A coupon can make the total negative
- **Severity:** Major
- **Location:** `cart.py:5`
- **Description:** A coupon worth more than the cart is subtracted in full.
- **Evidence:**
  ```python
  return amount - coupon.value
  ```
- **Fix:**
  ```suggestion
      return max(0, amount - coupon.value)
  ```

#### [BUG-002] Prices are rounded too early
- **Severity:** Major
- **Location:** `cart.py:2`
- **Description:** Rounding each price loses cents.
- **Evidence:**
  ```python
  cents = round(item.price, 0) * quantity
  ```
)";

const char *const sarif = R"({"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "ruff"}}, "results": [{
  "ruleId": "E711", "level": "warning", "message": {"text": "Comparison to None with =="},
  "locations": [{"physicalLocation": {"artifactLocation": {"uri": "cart.py"}, "region": {"startLine": 3}}}],
  "codeFlows": [{"threadFlows": [{"locations": [
    {"location": {"message": {"text": "Described here"},
                  "physicalLocation": {"artifactLocation": {"uri": "cart.py"}, "region": {"startLine": 9}}}},
    {"location": {"physicalLocation": {"artifactLocation": {"uri": "cart.py"}, "region": {"startLine": 3}}}}]}]}],
  "fixes": [{"description": {"text": "Use is"}, "artifactChanges": [{"artifactLocation": {"uri": "cart.py"},
    "replacements": [{"deletedRegion": {"startLine": 3, "startColumn": 15, "endLine": 3, "endColumn": 17},
                      "insertedContent": {"text": "is"}}]}]}]}]}]})";

} // namespace

Sample::Sample()
    : bugReview(repository.saveOutside(u"bug-review.md"_s, bugs)), lint(repository.saveOutside(u"lint.sarif"_s, sarif)),
      unreadable(repository.saveOutside(u"broken.sarif"_s, R"({"version": "2.1.0", "runs": [{"tool")"))
{
    repository.branchOff({{u".gavel.yml"_s, policy}, {u"cart.py"_s, before}},
                         {{u"cart.py"_s, after}, {u"db/coupons.sql"_s, "CREATE TABLE coupons (value INTEGER);\n"}});
}

QString emptyDefence(const QString &label, int line)
{
    return u"DELEGATION RESPONSE\nFinding ID: %1\nResolution: defended\n"
           "Evidence: cart.py:%2 has `cents = round(item.price, 0) * quantity`\n"_s.arg(label, QString::number(line));
}

} // namespace gavel::test

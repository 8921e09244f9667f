// SPDX-License-Identifier: MIT
#pragma once

#include "workflow/context.h"
#include "workflow/mender/workorder.h"
#include "workflow/providers/budget.h"

namespace gavel {

enum class MendOutcome { TestWritten, Fixed, PartlyFixed, Left };
constexpr auto wireNames(MendOutcome)
{
    return std::array{"test-written", "fixed", "partly-fixed", "left"};
}

/// What came of one call. The tree is what Gavel found in the copy; the rest is the model's own account.
struct Edit {
    ObjectId tree;
    MendOutcome outcome = MendOutcome::Left;
    QString summary; ///< or why there is no answer
    bool changesBehaviour = false;
    bool wantsRefactoring = false;
    std::optional<StopKind> stop;
    QString decision;
};

/// Lets one provider edit scratch copies, within a budget. Each call is recorded as it ends.
class ModelEditor {
public:
    ModelEditor(Context &context, const Review &review, ProviderSettings settings, const Provider &provider,
                Budget budget, Job job);

    /// A call that fails, or would pass the budget, is no error: the findings are left. Cancelling is one.
    [[nodiscard]] Result<Edit> edit(const WorkOrder &order);
    [[nodiscard]] const Usage &spent() const { return m_spent; }

private:
    Context &m_context;
    const Review &m_review;
    ProviderSettings m_settings;
    const Provider &m_provider;
    Budget m_budget;
    Job m_job;
    Usage m_spent;
    int m_failuresInARow = 0;
    QString m_lastProblem;
};

} // namespace gavel

// SPDX-License-Identifier: MIT
#include "ui/shell/prunedialog.h"

#include "model/tr.h"
#include "ui/session/actdialog.h"
#include "ui/session/preferences.h"
#include "ui/widgets/form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/pruning.h"

#include <QCheckBox>
#include <QLineEdit>

namespace gavel {
namespace {

class PruneDialog : public ActDialog {
public:
    PruneDialog(Workbench &bench, QWidget *window, QList<Prunable> reviews)
        : ActDialog(bench.session, window, Tr::tr("Remove old reviews"), Tr::tr("Remove for good"), 600),
          m_bench(bench), m_reviews(std::move(reviews)),
          m_days(numberInput(Tr::tr("Tick those unused for so many days"), defaultDaysKept)), m_count(note({}))
    {
        Label *warning = paragraph(
            Tr::tr("A review goes with its findings, rulings and reports, and with the refs that keep its commits. "
                   "That cannot be undone, except by importing a file that you exported."));
        addHeader(
            boxed(padded(column({warning, row({new Label(m_days->accessibleName()), m_days, spring()})}, 8), 20, 8)));
        addFooter(boxed(padded(column({m_count}), 20, 6)));
        QBoxLayout *body =
            column({m_reviews.isEmpty() ? note(Tr::tr("This repository has no reviews.")) : nullptr}, 10);
        for (const Prunable &review : std::as_const(m_reviews))
            append(body, {rowOf(review)});
        setBody(body);
        connect(m_days, &QLineEdit::textChanged, this, &PruneDialog::tickByAge);
        tickByAge();
        onSubmit([this] { removeTicked(); });
    }

private:
    QBoxLayout *rowOf(const Prunable &review)
    {
        constexpr int nameWidth = 510;
        constexpr int underName = 19;
        QCheckBox *tick =
            m_ticks.emplace_back(tickBox(fontMetrics().elidedText(review.name, Qt::ElideMiddle, nameWidth)));
        connect(tick, &QCheckBox::toggled, this, &PruneDialog::showCount);
        const QString facts =
            review.name == m_session.selectedName() ? Tr::tr("open now, %1").arg(describe(review)) : describe(review);
        tick->setAccessibleDescription(facts);
        QBoxLayout *beneath = column({note(facts)});
        beneath->setContentsMargins(underName, 0, 0, 0);
        return column({tick, beneath}, 0);
    }

    void tickByAge()
    {
        bool isNumber = false;
        const int days = m_days->text().toInt(&isNumber);
        for (qsizetype index = 0; index < m_ticks.size(); ++index)
            m_ticks[index]->setChecked(isNumber && days >= 0 && m_reviews[index].isDueAfter(days));
        showCount();
    }

    [[nodiscard]] QList<Prunable> ticked() const
    {
        QList<Prunable> chosen;
        for (qsizetype index = 0; index < m_ticks.size(); ++index) {
            if (m_ticks[index]->isChecked())
                chosen.append(m_reviews[index]);
        }
        return chosen;
    }

    void showCount()
    {
        const auto count = static_cast<int>(ticked().size());
        m_count->setText(Tr::tr("Ticked: %1 of %2").arg(count).arg(m_reviews.size()));
        setSubmittable(count > 0);
    }

    void removeTicked()
    {
        const QList<Prunable> chosen = ticked();
        run(
            Tr::tr("Removing reviews…"),
            [chosen](Workspace &workspace, const Job &job) { return prune(workspace, chosen, job); },
            [&bench = m_bench, chosen](const Pruned &pruned) {
                for (const Prunable &review : chosen)
                    preferences::forgetReview({bench.session.location().workTree, review.name}, review.lastAct);
                emit bench.announced({.title = describe(pruned)});
            });
    }

    Workbench &m_bench;
    QList<Prunable> m_reviews;
    QList<QCheckBox *> m_ticks;
    QLineEdit *m_days;
    Label *m_count;
};

} // namespace

void addPruneCommand(Workbench &bench, QWidget *window)
{
    const auto survey = [&bench, window] {
        bench.session.ask([](Workspace &workspace) { return surveyForPruning(workspace); }, window,
                          bench.session.orBanner([&bench, window](const QList<Prunable> &reviews) {
                              (new PruneDialog(bench, window, reviews))->open();
                          }));
    };
    bench.actions.add(
        {QStringLiteral("review.prune"), ActionGroup::Review, Tr::tr("Remove old reviews…"), {}, survey, [&bench] {
             return bench.session.isOpen();
         }});
}

} // namespace gavel

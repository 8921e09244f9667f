// SPDX-License-Identifier: MIT
#include "ui/hub/waitinglist.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/hub/hublink.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/hub/duties.h"

#include <QTimer>

namespace gavel {
namespace {

constexpr qsizetype mostShown = 12;
constexpr std::chrono::seconds syncInterval(60);

/// It stays in the layout while it is empty, so that it learns when the start page is shown.
class WaitingSection : public QWidget {
public:
    explicit WaitingSection(HubLink &link) : m_bench(link.bench()), m_layout(column({}, 0))
    {
        setLayout(m_layout);
        m_timer.setInterval(syncInterval);
        connect(&m_timer, &QTimer::timeout, this, [this] { load(false); });
        connect(&link, &HubLink::received, this, [this] {
            if (isVisible())
                load(true);
        });
    }

protected:
    void showEvent(QShowEvent *) override
    {
        m_timer.start();
        load(true, true);
    }

    void hideEvent(QHideEvent *) override
    {
        m_timer.stop();
        m_job.cancel();
    }

private:
    void load(bool offline, bool thenSync = false)
    {
        m_job.cancel();
        m_job = m_bench.errands.start(
            [offline](const Job &job) { return allWaitingOnMe(Channel::Window, offline, job); }, this,
            [this, request = ++m_requests, thenSync](const WaitingList &list) {
                for (const QString &notice : list.notices)
                    emit m_bench.announced({.title = notice, .tone = Tone::Warning});
                if (request != m_requests || !isVisible())
                    return;
                fill(list);
                if (thenSync)
                    load(false);
            });
    }

    void fill(const WaitingList &list)
    {
        QStringList said;
        for (const WaitingReview &review : list.reviews)
            said << review.workTree << review.name << label(review.step) << wireName(review.verdict);
        const QString trouble = list.troubles.isEmpty() ? QString() : list.troubles.first().message;
        if (std::exchange(m_said, said << trouble) == said)
            return; // the keyboard may be on one of the rows

        QBoxLayout *rows = column({}, 4);
        if (!list.reviews.isEmpty() || !trouble.isEmpty())
            append(rows, {caption(Tr::tr("Your team waits on you"))});
        for (const WaitingReview &review : list.reviews.mid(0, mostShown))
            append(rows, {rowFor(review)});
        if (const qsizetype more = list.reviews.size() - mostShown; more > 0)
            append(rows, {note(Tr::tr("%n more have not waited as long.", nullptr, static_cast<int>(more)))});
        if (!trouble.isEmpty())
            append(rows, {note(Tr::tr("This list may be out of date. %1").arg(trouble))});
        delete std::exchange(m_rows, boxed(rows));
        m_layout->addWidget(m_rows);
    }

    QLayout *rowFor(const WaitingReview &review)
    {
        auto *open = new Button(review.name, ButtonKind::Link,
                                [this, review] { m_bench.session.open(review.workTree, review.name); });
        open->setGlyph(Icon::Inbox)->setDetail(review.repository);
        open->setToolTip(u"<p>%1</p>"_s.arg(review.workTree.toHtmlEscaped()));
        open->setAccessibleName(Tr::tr("%1, waiting in %2").arg(review.name, review.repository));
        open->setAccessibleDescription(label(review.step));
        return row({open, spring(), new Label(label(review.step), Face::Body, Tone::Person),
                    new PillLabel(pillFor(review.verdict))},
                   12);
    }

    Workbench &m_bench;
    QBoxLayout *m_layout;
    QWidget *m_rows = nullptr;
    QStringList m_said;
    QTimer m_timer;
    Job m_job;
    int m_requests = 0;
};

} // namespace

QWidget *hubWaitingList(HubLink &link)
{
    return new WaitingSection(link);
}

} // namespace gavel

// SPDX-License-Identifier: MIT
#include "ui/findings/listpane.h"

#include "model/tr.h"
#include "ui/findings/filterbox.h"
#include "ui/findings/findingslist.h"
#include "ui/findings/findingsmodel.h"
#include "ui/findings/listfooter.h"
#include "ui/findings/pendingrulings.h"
#include "ui/session/remembered.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"
#include "workflow/triage/listing.h"

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>

#include <algorithm>

namespace gavel {
namespace {

Remembered<ListKey> rememberedSort()
{
    return Remembered<ListKey>(u"triage/sort"_s, ListKey::Severity);
}

/// A key's wire name, or empty.
Remembered<QString> rememberedGroup()
{
    return Remembered<QString>(u"triage/group"_s);
}

QString menuText(std::optional<ListKey> key)
{
    if (!key)
        return Tr::tr("&No groups");
    switch (*key) {
    case ListKey::File: return Tr::tr("By &file");
    case ListKey::Reviewer: return Tr::tr("By &reviewer");
    case ListKey::Rule: return Tr::tr("By r&ule");
    case ListKey::Severity: break;
    }
    return Tr::tr("By &severity");
}

bool hasFailedReport(const Review &review)
{
    return std::ranges::any_of(review.reviewers, [](const ReviewerState &reviewer) {
        return !reviewer.exclusion
               && (reviewer.report.state == ReportState::Failed || reviewer.report.state == ReportState::Partial);
    });
}

} // namespace

ListPane::ListPane(Workbench &bench, PendingRulings &pending)
    : m_bench(bench), m_pending(pending), m_source(new ListSource(bench.errands, this)),
      m_model(new FindingsModel(pending, this)), m_view(new FindingsList(m_model)),
      m_filter(new FilterBox([this](const QString &typed) {
          return m_source->list() ? completeFilter(*m_source->list(), typed) : FilterCompletion();
      })),
      m_filterError(paragraph({}, Face::Small, Tone::Bad)), m_state(new StateView(m_view)),
      m_footer(new ListFooter({.clearSelection = [this] { m_model->setSelection({}); },
                               .clearFilter = [this] { m_filter->clear(); },
                               .toggleSettled = [&bench] { bench.actions[u"view.settled"_s]->trigger(); },
                               .tidy = [this] { putAway(); }}))
{
    m_source->setRequest(
        {.sort = rememberedSort().get(), .group = fromWireName<ListKey>(rememberedGroup().get()), .typing = true});
    m_filterError->setContentsMargins(14, 8, 14, 8);
    m_filterError->hide();
    addActions();
    setLayout(column({paneBar(row({{m_filter, 1}, orderButton(true), orderButton(false)}, 4)),
                      m_filterError,
                      {m_state, 1},
                      m_footer},
                     0));
    setFocusProxy(m_state);

    connect(m_source, &ListSource::listed, this, &ListPane::adopt);
    // The row of a later ruling must stay.
    connect(&pending, &PendingRulings::changed, this, [this] { m_owesTidying = false; });
    connect(m_model, &FindingsModel::selectionChanged, this, &ListPane::showFooter);
    connect(m_view, &FindingsList::currentKeyChanged, this, [this] {
        m_wanted = {};
        m_wantedKey.clear();
    });
    connect(m_filter, &QLineEdit::textChanged, this,
            [this](const QString &text) { request([&](ListRequest &wanted) { wanted.filter = text; }); });
    connect(m_filter, &FilterBox::returnPressed, m_view, &FindingsList::keepCurrent);
    connect(m_filter, &FilterBox::left, m_state, qOverload<>(&QWidget::setFocus));
}

void ListPane::addActions()
{
    const auto add = [this](ActionSpec spec, const std::function<bool()> &available = {}) {
        spec.page = PageId::Findings;
        spec.available = [this, available] { return isVisible() && (!available || available()); };
        m_bench.actions.add(spec);
    };
    const auto hasRows = [this] { return m_model->rowCount() > 0; };
    const auto hasGroups = [this] { return !m_model->headingRows().isEmpty(); };
    add({u"view.filter"_s, ActionGroup::View, Tr::tr("Filter the findings"), Qt::Key_Slash, [this] {
             m_filter->setFocus();
             m_filter->selectAll();
         }});
    add({.id = u"view.settled"_s,
         .group = ActionGroup::View,
         .text = Tr::tr("Show settled findings"),
         .keys = Qt::Key_H,
         .run = [this] { request([](ListRequest &wanted) { wanted.withSettled = !wanted.withSettled; }); },
         .checked = [this] { return m_source->request().withSettled; }});
    add({u"view.tidy"_s, ActionGroup::View, Tr::tr("Put away what was just settled"), Qt::SHIFT | Qt::Key_H,
         [this] { putAway(); }});
    add({u"view.fold-group"_s, ActionGroup::View, Tr::tr("Fold or unfold the group"), Qt::Key_Minus,
         [this] { m_view->toggleFolded(); }},
        hasGroups);
    add({u"view.fold-groups"_s, ActionGroup::View, Tr::tr("Fold or unfold all groups"), Qt::SHIFT | Qt::Key_F,
         [this] { m_view->toggleAllFolded(); }},
        hasGroups);
    add({u"finding.select"_s, ActionGroup::Finding, Tr::tr("Select or unselect, and move on"), Qt::SHIFT | Qt::Key_S,
         [this] {
             m_view->toggleSelected();
             m_view->step(1);
         }},
        hasRows);
    add({u"finding.select-group"_s, ActionGroup::Finding, Tr::tr("Select or unselect the group"), Qt::SHIFT | Qt::Key_A,
         [this] { m_view->toggleGroupSelected(); }},
        hasGroups);
    add({u"finding.select-all"_s, ActionGroup::Finding, Tr::tr("Select all that are listed"), Qt::CTRL | Qt::Key_A,
         [this] { m_view->selectAll(); }},
        hasRows);
}

QWidget *ListPane::orderButton(bool groups)
{
    const QString id = groups ? u"view.group"_s : u"view.sort"_s;
    m_bench.actions.add({id, ActionGroup::View, groups ? Tr::tr("Group the findings…") : Tr::tr("Sort the findings…"),
                         groups ? QKeySequence(Qt::Key_G) : QKeySequence(Qt::SHIFT | Qt::Key_G), [] {},
                         [this] { return isVisible(); }, PageId::Findings});
    Button *button = iconButton(groups ? Icon::Group : Icon::Sort, m_bench.actions[id]);
    const auto choose = [this, groups](std::optional<ListKey> key) {
        if (groups) {
            rememberedGroup().set(key ? wireName(*key) : QString());
            m_view->keepingPlace([this] { m_model->setFolds({}); });
        } else {
            rememberedSort().set(*key);
        }
        request([&](ListRequest &wanted) {
            wanted.group = groups ? key : wanted.group;
            wanted.sort = groups ? wanted.sort : *key;
        });
    };
    connect(m_bench.actions[id], &QAction::triggered, button, [this, groups, button, choose] {
        auto *menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setAccessibleName(button->text());
        auto *choices = new QActionGroup(menu);
        const QList<std::optional<ListKey>> keys{std::nullopt, ListKey::Severity, ListKey::File, ListKey::Reviewer,
                                                 ListKey::Rule};
        for (const std::optional<ListKey> key : keys.mid(groups ? 0 : 1)) {
            QAction *choice = choices->addAction(menu->addAction(menuText(key), this, [choose, key] { choose(key); }));
            choice->setCheckable(true);
            choice->setChecked(key == (groups ? m_source->request().group : m_source->request().sort));
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        menu->setActiveAction(choices->checkedAction());
    });
    return button;
}

void ListPane::request(const std::function<void(ListRequest &)> &change)
{
    ListRequest wanted = m_source->request();
    change(wanted);
    if (wanted != m_source->request())
        m_owesTidying = m_bench.session.isRecording();
    m_source->setRequest(wanted);
}

void ListPane::putAway()
{
    m_owesTidying = m_bench.session.isRecording();
    m_source->tidy();
}

void ListPane::showReview()
{
    if (!m_source->list())
        m_state->showLoading(Tr::tr("Listing the findings…"));
    m_source->setReview(m_bench.review(), m_pending.stamp());
    if (m_owesTidying && !m_bench.session.isRecording())
        putAway();
}

void ListPane::forget()
{
    m_source->clear();
    m_wanted = {};
    m_wantedKey.clear();
    m_view->keepingPlace([this] {
        m_model->setList({});
        m_model->setFolds({});
    });
    m_filter->clear();
    request([](ListRequest &wanted) { wanted.withSettled = false; });
    m_filterError->hide();
    showFooter();
}

void ListPane::adopt(ListSource::Change change)
{
    const SharedList list = m_source->list();
    m_pending.dropUpTo(m_source->stamp());
    if (change == ListSource::Change::Wording)
        m_model->reword(list);
    else
        m_view->keepingPlace([&] { m_model->setList(list); }, change == ListSource::Change::Request);
    const std::optional<Error> &error = m_source->filterError();
    m_filterError->setPlainText(error ? error->text() : QString());
    m_filterError->setVisible(error.has_value());
    m_filter->setAccessibleDescription(m_filterError->text());
    showFooter();
    showState(*list);
    emit listed();
    if (m_source->isUpToDate())
        goToWanted();
}

void ListPane::reveal(const FindingId &finding)
{
    m_wanted = finding;
    const FindingState *state = m_bench.review().finding(finding);
    if (state && m_view->goTo(state->cluster)) {
        m_wanted = {};
        emit m_view->currentWanted();
    } else if (m_source->isUpToDate()) {
        goToWanted();
    }
}

void ListPane::goToWanted()
{
    const FindingList &list = *m_source->list();
    const FindingState *state = list.review.finding(m_wanted);
    if (const int row = m_model->rowOf(std::exchange(m_wantedKey, {})); !state && row >= 0)
        m_view->setCurrentIndex(m_model->index(row));
    if (!state || m_view->goTo(state->cluster))
        m_wanted = {};
    else if (!list.request.withSettled && !list.review.cluster(state->cluster)->inPlay)
        request([](ListRequest &wanted) { wanted.withSettled = true; });
    else
        m_filter->clear();
}

QString ListPane::place() const
{
    const Folds &folds = m_model->folds();
    const QJsonObject place{{u"row"_s, m_wantedKey.isEmpty() ? m_view->currentKey() : m_wantedKey},
                            {u"filter"_s, m_filter->text()},
                            {u"group"_s, m_source->request().group ? wireName(*m_source->request().group) : QString()},
                            {u"folded"_s, folds.byDefault},
                            {u"except"_s, QJsonArray::fromStringList(folds.exceptions.values())}};
    return QString::fromUtf8(QJsonDocument(place).toJson(QJsonDocument::Compact));
}

void ListPane::returnTo(const QString &place)
{
    const QJsonObject kept = QJsonDocument::fromJson(place.toUtf8()).object();
    if (fromWireName<ListKey>(kept[u"group"].toString()) == m_source->request().group) {
        const QStringList except = kept[u"except"].toVariant().toStringList();
        m_view->keepingPlace([&] { m_model->setFolds({kept[u"folded"].toBool(), {except.begin(), except.end()}}); });
        emit listed();
    }
    m_filter->setText(kept[u"filter"].toString());
    m_wantedKey = kept[u"row"].toString();
    if (m_source->list() && m_source->isUpToDate())
        goToWanted();
}

void ListPane::showFooter()
{
    m_footer->describe(m_source->list().get(), static_cast<int>(m_model->selection().size()));
}

void ListPane::showState(const FindingList &list)
{
    const Review &review = list.review;
    const auto button = [this](const QString &id) { return actionButton(m_bench.actions[id]); };
    const QString incomplete = Tr::tr("No findings, but the review is incomplete");
    const QString cause = review.readiness.reasons.value(0).text();
    if (!list.rows.isEmpty())
        m_state->showContent();
    else if (!list.request.filter.trimmed().isEmpty() && list.hiddenByFilter > 0)
        m_state->showFiltered(Tr::tr("%n finding(s) hidden", nullptr, list.hidden()), [this] { m_filter->clear(); });
    else if (review.reviewers.isEmpty())
        m_state->showEmpty(Tr::tr("Not reviewed yet"),
                           Tr::tr("Have models review the change, or drop reports on this window."),
                           boxed(column({row({spring(), button(u"review.run-panel"_s), spring()}),
                                         row({spring(), button(u"review.add-reports"_s), spring()})})));
    else if (hasFailedReport(review))
        m_state->showFailed({incomplete, cause});
    else if (review.readiness.state == ReadinessState::NotReady)
        m_state->showEmpty(incomplete, cause, button(u"review.reports"_s));
    else if (review.clusters.isEmpty())
        m_state->showDone(Tr::tr("No findings"), Tr::tr("No reviewer raised anything."));
    else
        m_state->showDone(Tr::tr("Nothing left to decide"), Tr::tr("Every finding is settled or out of scope."));
}

} // namespace gavel

// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixpage.h"

#include "model/tr.h"
#include "ui/diff/codeblock.h"
#include "ui/matrix/matrixmodel.h"
#include "ui/matrix/matrixview.h"
#include "ui/session/actdialog.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/gatekeeper/waivers.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QSplitter>

namespace gavel {
namespace {

constexpr qsizetype mostCards = 12;

QString headline(RowStatus status)
{
    switch (status) {
    case RowStatus::Contradiction: return Tr::tr("Reviewers disagree about %1");
    case RowStatus::Overlap: return Tr::tr("Several reviewers raise findings in %1");
    case RowStatus::Single: return Tr::tr("One reviewer raises findings in %1");
    case RowStatus::Gap: return Tr::tr("No reviewer is known to have looked at %1");
    case RowStatus::Explained: return Tr::tr("A person explained why nobody reviewed %1");
    case RowStatus::NotCode: return Tr::tr("Coverage does not count %1");
    case RowStatus::Clean: break;
    }
    return Tr::tr("Nothing is raised in %1");
}

QWidget *claimCard(Workbench &bench, const FindingState &state)
{
    const Finding &finding = state.finding;
    QList<Pill> pills = statePills(state);
    pills.append(pillFor(state.severity));
    auto *show = new Button(Tr::tr("Show the finding"), ButtonKind::Link,
                            [&bench, id = finding.id] { emit bench.findingWanted(id); });
    return new Card(
        padded(column({row({{new Label(dotted({finding.reviewer, state.label}), Face::Strong), 1}, pillRow(pills)}),
                       titleParagraph(finding.claim.title), claimedCode(bench, finding, {}), spring(), show},
                      6),
               14, 12));
}

QWidget *clearanceCard(const QString &reviewer, const QString &statement)
{
    return new Card(padded(column({row({{new Label(reviewer, Face::Strong), 1},
                                        new PillLabel({Tr::tr("Cleared"), Tone::Good, Mark::Check})}),
                                   markdown(statement), spring()},
                                  6),
                           14, 12));
}

QLayout *positions(Workbench &bench, const MatrixRow &shown)
{
    const Review &review = bench.review();
    QList<QWidget *> cards;
    qsizetype left = 0;
    for (qsizetype column = 0; column < shown.cells.size(); ++column) {
        const MatrixCell &cell = shown.cells[column];
        const qsizetype room = std::max<qsizetype>(1, mostCards - cards.size());
        for (const FindingId &id : cell.findings.mid(0, room))
            cards.append(claimCard(bench, *review.finding(id)));
        left += std::max<qsizetype>(0, cell.findings.size() - room);
        for (const QString &statement : cell.clearances)
            cards.append(clearanceCard(review.reviewers[column].report.reviewer, statement));
    }
    auto *grid = new QGridLayout;
    grid->setSpacing(12);
    const int columns = cards.size() > 2 && cards.size() != 4 ? 3 : std::max<int>(2, cards.size());
    for (int index = 0; index < cards.size(); ++index)
        grid->addWidget(cards[index], index / columns, index % columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return column({grid, left > 0 ? note(Tr::tr("The diff shows %n more finding(s).", nullptr, left)) : nullptr});
}

/// Null if no model seat has reported on this code.
Label *sightsOf(const Review &review, const QString &path)
{
    constexpr qsizetype mostNamed = 4;
    QMap<QString, QStringList> seats;
    for (const ReviewerState &reviewer : review.reviewers) {
        if (reviewer.report.voice && reviewer.presence != Presence::Absent)
            seats[sightOf(*reviewer.report.voice, path)].append(reviewer.report.reviewer);
    }
    if (seats.isEmpty() || path.isEmpty())
        return nullptr;
    QStringList brief;
    QStringList whole;
    for (const auto &[sight, names] : seats.asKeyValueRange()) {
        whole.append(Tr::tr("%1: %2").arg(sight, names.join(u", "_s)));
        brief.append(names.size() > mostNamed ? Tr::tr("%1: %n seat(s)", nullptr, names.size()).arg(sight)
                                              : whole.constLast());
    }
    Label *line = note(dotted(brief));
    line->setToolTip(plainTip(whole.join(u'\n')));
    return line;
}

std::optional<FindingId> contestedIn(const Review &review, const MatrixRow &shown)
{
    for (const MatrixCell &cell : shown.cells) {
        for (const FindingId &id : cell.findings) {
            if (const Status status = review.finding(id)->status;
                status == Status::Disputed || status == Status::Challenged)
                return id;
        }
    }
    return std::nullopt;
}

} // namespace

MatrixPage::MatrixPage(Workbench &bench)
    : Page(bench, PageId::Matrix), m_matrix(new MatrixModel(this)), m_view(new MatrixView(m_matrix)),
      m_detail(new ScrollPane), m_filters{{std::nullopt, Tr::tr("All")},
                                          {RowStatus::Overlap, Tr::tr("Overlaps")},
                                          {RowStatus::Contradiction, Tr::tr("Contradictions")},
                                          {RowStatus::Gap, Tr::tr("Gaps")}}
{
    QBoxLayout *bar = row({}, 4);
    for (Filter &filter : m_filters) {
        filter.button =
            new Button(filter.name, ButtonKind::Segment, [this, status = filter.status] { setFilter(status); });
        bar->addWidget(filter.button);
    }
    append(bar, {spring(), new Label(Tr::tr("Hatched: outside that reviewer's scope"), Face::Small, Tone::Muted)});
    m_detail->setAccessibleName(Tr::tr("About the row"));
    QSplitter *halves = panes({{m_view, 480}, {m_detail, 220}});
    halves->setOrientation(Qt::Vertical);
    setLayout(column({paneBar(bar), halves}, 0));
    setFocusProxy(m_view);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &MatrixPage::showRow);
    connect(m_view, &MatrixView::findingChosen, &bench, &Workbench::findingWanted);
    connect(m_view, &MatrixView::rowChosen, this, &MatrixPage::showInDiff);
    const auto noteFolding = [this](const QModelIndex &index) {
        if (!m_only && !index.parent().isValid())
            m_unfolded[m_matrix->fileAt(index).path] = m_view->isExpanded(index);
    };
    connect(m_view, &MatrixView::expanded, this, noteFolding);
    connect(m_view, &MatrixView::collapsed, this, noteFolding);
    bench.actions.add({u"review.explain-gaps"_s,
                       ActionGroup::Review,
                       Tr::tr("Explain gaps…"),
                       {},
                       [this] {
                           bringToFront();
                           setFilter(RowStatus::Gap);
                           explainGap();
                       },
                       [this] { return review().matrix.count(RowStatus::Gap) > 0; }});
}

void MatrixPage::step(int rows)
{
    const QModelIndex current = m_view->currentIndex();
    const QModelIndex first = current.siblingAtColumn(0);
    if (const QModelIndex next = rows > 0 ? m_view->indexBelow(first) : m_view->indexAbove(first); next.isValid())
        m_view->setCurrentIndex(next.siblingAtColumn(current.column()));
}

void MatrixPage::forget()
{
    m_only.reset();
    m_unfolded.clear();
}

void MatrixPage::setFilter(std::optional<RowStatus> status)
{
    m_only = status;
    refresh();
}

void MatrixPage::refresh()
{
    for (const Filter &filter : std::as_const(m_filters)) {
        filter.button->setChecked(filter.status == m_only);
        if (filter.status)
            filter.button->setDetail(QString::number(review().matrix.count(*filter.status)));
    }
    const QModelIndex current = m_view->currentIndex();
    const QString path = current.isValid() ? m_matrix->fileAt(current).path : QString();
    const QString name = current.isValid() ? m_matrix->nameAt(current) : QString();
    m_matrix->setReview(review(), m_only);
    m_view->fitColumns();
    restoreRows(path, name, std::clamp(current.column(), 0, m_matrix->columnCount() - 1));
    showRow();
}

void MatrixPage::restoreRows(const QString &path, const QString &name, int column)
{
    QModelIndex same;
    QModelIndex worst;
    const auto consider = [&](const QModelIndex &index) {
        if (m_matrix->fileAt(index).path == path && m_matrix->nameAt(index) == name)
            same = index;
        const bool finer = worst == index.parent() && m_matrix->rowAt(index).status != RowStatus::Gap;
        if (!worst.isValid() || m_matrix->rowAt(index).status > m_matrix->rowAt(worst).status
            || (finer && m_matrix->rowAt(index).status == m_matrix->rowAt(worst).status))
            worst = index;
    };
    for (int file = 0; file < m_matrix->rowCount(); ++file) {
        const QModelIndex index = m_matrix->index(file, 0);
        const bool telling = m_matrix->rowAt(index).status >= RowStatus::Overlap;
        const bool unfolded = m_only ? telling : m_unfolded.value(m_matrix->fileAt(index).path, telling);
        m_view->setExpanded(index, unfolded);
        consider(index);
        for (int function = 0; unfolded && function < m_matrix->rowCount(index); ++function)
            consider(m_matrix->index(function, 0, index));
    }
    m_view->setCurrentIndex((same.isValid() ? same : worst).siblingAtColumn(column));
}

void MatrixPage::showRow()
{
    const QModelIndex index = m_view->currentIndex();
    if (!index.isValid()) {
        m_detail->setContent(emptyState(Tr::tr("No rows of this kind"),
                                        Tr::tr("The filter hides %n file(s).", nullptr, review().matrix.files.size()),
                                        nullptr, Tone::Muted));
        return;
    }
    const QString explanation = m_matrix->fileAt(index).explanation;
    const MatrixRow &shown = m_matrix->rowAt(index);
    Label *remark = explanation.isEmpty() ? nullptr : paragraph(explanation);
    if (shown.status == RowStatus::Gap)
        remark = note(Tr::tr("Add a report that covers it, or explain why it needs none."));
    m_detail->setContent(padded(column({rowHeading(index), remark, sightsOf(review(), m_matrix->fileAt(index).path),
                                        positions(m_bench, shown), spring()},
                                       10),
                                16, 14),
                         m_matrix->nameAt(index));
}

QBoxLayout *MatrixPage::rowHeading(const QModelIndex &index)
{
    const MatrixRow &shown = m_matrix->rowAt(index);
    const QString &path = m_matrix->fileAt(index).path;
    const QString title = path.isEmpty()
                              ? Tr::tr("These findings name no real file")
                              : headline(shown.status).arg(shown.function.isEmpty() ? path : m_matrix->nameAt(index));
    QBoxLayout *heading =
        row({{new Label(title, Face::Title), 1},
             new Button(Tr::tr("Show in diff"), ButtonKind::Plain, [this] { showInDiff(m_view->currentIndex()); })});
    if (const std::optional<FindingId> contested = contestedIn(review(), shown)) {
        const bool disputed = review().finding(*contested)->status == Status::Disputed;
        append(heading, {new Button(disputed ? Tr::tr("Open dispute") : Tr::tr("Open challenge"), ButtonKind::Plain,
                                    [this, contested] { emit m_bench.disputeWanted(*contested); })});
    }
    if (shown.status == RowStatus::Gap)
        append(heading, {new Button(Tr::tr("Explain the gap…"), ButtonKind::Plain, [this] { explainGap(); })});
    return heading;
}

void MatrixPage::showInDiff(const QModelIndex &index)
{
    emit m_bench.placeWanted({.path = m_matrix->fileAt(index).path, .line = m_matrix->rowAt(index).line});
}

void MatrixPage::explainGap()
{
    auto *dialog = new ActDialog(m_bench.session, this, Tr::tr("Explain gaps"), Tr::tr("Explain"));
    QLineEdit *glob = lineInput(Tr::tr("Files"));
    glob->setText(m_matrix->fileAt(m_view->currentIndex()).path);
    auto *reason = new TextBox(Tr::tr("Reason"), Tr::tr("Why does this need no reviewer?"));
    dialog->setBody(
        column({note(Tr::tr("One file, or a glob such as db/**. The files then count as covered.")), glob, reason}));
    dialog->onSubmit([=] {
        dialog->run(Tr::tr("Recording…"),
                    [files = glob->text().trimmed(), why = reason->text()](Workspace &workspace, const Job &) {
                        return explainGaps(workspace, files, why);
                    });
    });
    reason->setFocus();
    dialog->open();
}

} // namespace gavel

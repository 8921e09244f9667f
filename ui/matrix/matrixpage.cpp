// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixpage.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/matrix/gapdialog.h"
#include "ui/matrix/matrixmodel.h"
#include "ui/matrix/matrixview.h"
#include "ui/matrix/rowdetail.h"
#include "ui/session/remembered.h"
#include "ui/widgets/button.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scrollkeys.h"
#include "ui/widgets/stateview.h"

#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>

namespace gavel {

MatrixPage::MatrixPage(Workbench &bench)
    : Page(bench, PageId::Matrix), m_matrix(new MatrixModel(this)), m_view(new MatrixView(m_matrix)),
      m_state(new StateView(m_view)), m_detail(new ScrollPane(Tr::tr("About the row"))),
      m_words(lineInput(Tr::tr("Filter the rows"), Tr::tr("File, function or id"))),
      m_hidden(new Label({}, Face::Small)),
      m_showAll(new Button(Tr::tr("Show all"), ButtonKind::Link, [this] { clearFilter(); })),
      m_notInvoked(new Label({}, Face::Small, Tone::Muted)),
      m_filters{{std::nullopt, Tr::tr("All")},
                {RowStatus::Overlap, Tr::tr("Overlaps")},
                {RowStatus::Contradiction, Tr::tr("Contradictions")},
                {RowStatus::Gap, Tr::tr("Gaps")},
                {RowStatus::Single, label(RowStatus::Single)},
                {RowStatus::Clean, label(RowStatus::Clean)},
                {RowStatus::Explained, label(RowStatus::Explained)},
                {RowStatus::NotCode, label(RowStatus::NotCode)}},
      m_tree(bench.errands, this, [this](MatrixTree tree) { showTree(std::move(tree)); })
{
    addActions();
    QLayout *filters = flow({}, 2);
    for (Filter &filter : m_filters) {
        filter.button =
            new Button(filter.name, ButtonKind::Segment, [this, status = filter.status] { setFilter(status); });
        filters->addWidget(filter.button);
    }
    m_words->setFixedWidth(std::max(220, textWidth(m_words->placeholderText(), Face::Body) + 56));
    m_words->addAction(iconFor(Icon::Filter), QLineEdit::LeadingPosition);
    filters->setContentsMargins(0, 7, 0, 7);
    QBoxLayout *bar = row({{filters, 1}, m_words});
    auto *footer = new Strip(padded(row({m_hidden, m_showAll, {m_notInvoked, 1}, matrixLegend()}), 14, 6), Tone::Pane,
                             Qt::TopEdge);
    addScrollKeys(m_detail);

    QSplitter *halves = panes({{boxed(column({{m_state, 1}, footer}, 0)), 460}, {m_detail, 260}});
    halves->setOrientation(Qt::Vertical);
    setLayout(column({paneBar(bar), {rememberSizes(halves, u"matrix"_s), 1}}, 0));
    setFocusProxy(m_state);

    m_choiceChanged.setSingleShot(true);
    connect(&m_choiceChanged, &QTimer::timeout, this, &MatrixPage::showChoice);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_choiceChanged.start(0); });
    connect(m_view, &MatrixView::findingChosen, &bench, &Workbench::findingWanted);
    connect(m_view, &MatrixView::rowChosen, this, &MatrixPage::showInDiff);
    connect(m_words, &QLineEdit::textChanged, this, &MatrixPage::showRows);
    connect(m_words, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
}

void MatrixPage::addActions()
{
    const auto explainAll = [this] {
        bringToFront();
        m_words->clear();
        m_explainsNext = true;
        setFilter(RowStatus::Gap);
    };
    m_bench.actions.add(
        {u"review.explain-gaps"_s, ActionGroup::Review, Tr::tr("Explain gaps…"), {}, explainAll, [this] {
             return review().matrix.count(RowStatus::Gap) > 0;
         }});

    const auto add = [this](const QString &id, const QString &text, const QKeySequence &key,
                            const std::function<void()> &run) {
        m_bench.actions.add(
            {.id = id, .group = ActionGroup::Go, .text = text, .keys = key, .run = run, .page = PageId::Matrix});
    };
    add(u"matrix.next-filter"_s, Tr::tr("Next kind of row"), Qt::Key_F, [this] { stepFilter(1); });
    add(u"matrix.previous-filter"_s, Tr::tr("Previous kind of row"), Qt::SHIFT | Qt::Key_F, [this] { stepFilter(-1); });
    add(u"matrix.explain"_s, Tr::tr("Explain the selected gaps…"), Qt::Key_X, [this] { explainChosenGaps(); });
    add(u"matrix.dispute"_s, Tr::tr("Open the row's dispute or challenge"), Qt::Key_D, [this] {
        if (const FindingId contested = m_matrix->nodeAt(m_view->currentIndex()).contested.value(0);
            !contested.isNull())
            emit m_bench.disputeWanted(contested);
    });
    add(u"matrix.filter"_s, Tr::tr("Filter the rows"), Qt::Key_Slash, [this] {
        m_words->setFocus();
        m_words->selectAll();
    });

    const auto leaveWords = [this] {
        m_words->clear();
        setFocus();
    };
    new QShortcut(Qt::Key_Escape, m_words, this, leaveWords, Qt::WidgetShortcut);
}

QString MatrixPage::place() const
{
    return m_wanted.isEmpty() ? m_matrix->nodeAt(m_view->currentIndex()).key : m_wanted;
}

void MatrixPage::returnTo(const QString &place)
{
    if (m_tree.isPending())
        m_wanted = place;
    else
        m_view->goTo(place);
}

void MatrixPage::clearFilter()
{
    m_words->clear();
    setFilter(std::nullopt);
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
    const QSignalBlocker quiet(m_words);
    m_words->clear();
    m_only.reset();
    m_wanted.clear();
    m_explainsNext = false;
    m_tree.cancel();
    m_view->forget();
    m_detail->setContent(column({spring()}));
}

void MatrixPage::setFilter(std::optional<RowStatus> status)
{
    m_only = status;
    refresh();
}

void MatrixPage::stepFilter(int direction)
{
    qsizetype at = std::ranges::find(m_filters, m_only, &Filter::status) - m_filters.begin();
    do {
        at = (at + direction + m_filters.size()) % m_filters.size();
    } while (m_filters[at].button->isHidden());
    setFilter(m_filters[at].status);
}

void MatrixPage::refresh()
{
    for (const Filter &filter : std::as_const(m_filters)) {
        filter.button->setChecked(filter.status == m_only);
        if (!filter.status)
            continue;
        const int count = review().matrix.count(*filter.status);
        filter.button->setDetail(QString::number(count));
        filter.button->setVisible(count > 0 || filter.status == m_only || filter.status >= RowStatus::Gap);
    }
    showRows();
}

void MatrixPage::showRows()
{
    const MatrixFilter filter{m_only, m_words->text().split(u' ', Qt::SkipEmptyParts)};
    m_tree.request(isLarge(review()), [review = review(), filter] { return matrixTree(review, filter); });
    if (m_tree.isPending() && m_matrix->rowCount() == 0)
        m_state->showLoading(Tr::tr("Laying out the matrix…"));
}

void MatrixPage::showTree(MatrixTree tree)
{
    const bool filtered = tree.filter.isSet();
    m_view->setTree(std::move(tree));
    m_hidden->setPlainText(m_matrix->hiddenText());
    m_hidden->setVisible(filtered);
    m_showAll->setVisible(filtered);
    const QStringList &absent = review().matrix.notInvoked;
    m_notInvoked->setPlainText(
        filtered || absent.isEmpty() ? QString() : Tr::tr("Not in scope, never invoked: %1").arg(absent.join(u", "_s)));
    if (m_matrix->rowCount() > 0)
        m_state->showContent();
    else if (filtered)
        m_state->showFiltered(m_matrix->hiddenText(), [this] { clearFilter(); });
    else
        m_state->showEmpty(Tr::tr("The change has no files"));
    if (!m_wanted.isEmpty())
        m_view->goTo(std::exchange(m_wanted, {}));
    // The rows and their claims are two steps of work, and a large review has time for a paint between them.
    if (isLarge(review()))
        m_choiceChanged.start(0);
    else
        showChoice();
    if (std::exchange(m_explainsNext, false)) {
        const QModelIndexList chosen = m_view->chosenRows();
        askToExplainGaps(m_bench.session, this, m_matrix->gapsIn(chosen.size() > 1 ? chosen : m_matrix->rows()));
    }
}

void MatrixPage::showChoice()
{
    m_choiceChanged.stop();
    // The review may have moved on since, while this page was hidden.
    if (!isVisible() || m_tree.isPending())
        return;
    QModelIndexList rows = m_view->chosenRows();
    if (rows.isEmpty() && m_view->currentIndex().isValid())
        rows = {m_view->currentIndex()};
    if (rows.isEmpty())
        return m_detail->setContent(column({spring()}));
    const MatrixNode &node = m_matrix->nodeAt(rows.constFirst());
    QBoxLayout *detail = column({heading(rows)}, 10);
    if (rows.size() == 1)
        append(detail, {rowDetail(m_bench, node)});
    else
        append(detail,
               {note(Tr::tr("Gaps among them can be explained with one reason. Select one row to read its claims."))});
    append(detail, {spring()});
    m_detail->setContent(padded(detail, 16, 12), node.key);
}

QBoxLayout *MatrixPage::heading(const QModelIndexList &rows)
{
    const MatrixNode &node = m_matrix->nodeAt(rows.constFirst());
    const bool one = rows.size() == 1;
    QBoxLayout *line =
        row({{new Label(one ? headlineOf(node) : Tr::tr("%1 rows are selected").arg(rows.size()), Face::Title), 1}});
    if (one && node.kind != MatrixLevel::Folder)
        append(line, {new Button(Tr::tr("Show in diff"), ButtonKind::Plain,
                                 [this, index = QPersistentModelIndex(rows.constFirst())] { showInDiff(index); })});
    if (const FindingState *contested = one ? review().finding(node.contested.value(0)) : nullptr) {
        auto *open =
            new Button(contested->status == Status::Disputed ? Tr::tr("Open dispute") : Tr::tr("Open challenge"),
                       ButtonKind::Plain, [this, id = contested->finding.id] { emit m_bench.disputeWanted(id); });
        append(line, {open->showKey(m_bench.actions[u"matrix.dispute"_s])});
    }
    if (const qsizetype gaps = m_matrix->gapsIn(rows).size(); gaps > 0) {
        auto *explain =
            new Button(Tr::tr("Explain %n gap(s)…", nullptr, gaps), ButtonKind::Plain, [this] { explainChosenGaps(); });
        append(line, {explain->showKey(m_bench.actions[u"matrix.explain"_s])});
    }
    return line;
}

void MatrixPage::showInDiff(const QModelIndex &index)
{
    const MatrixNode &node = m_matrix->nodeAt(index);
    emit m_bench.placeWanted({.path = node.path, .line = node.row.line});
}

void MatrixPage::explainChosenGaps()
{
    if (const QStringList paths = m_matrix->gapsIn(m_view->chosenRows()); !paths.isEmpty())
        askToExplainGaps(m_bench.session, this, paths);
    else
        emit m_bench.noticed(Tr::tr("No gap is selected."));
}

} // namespace gavel

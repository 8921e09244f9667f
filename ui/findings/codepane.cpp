// SPDX-License-Identifier: MIT
#include "ui/findings/codepane.h"

#include "model/tr.h"
#include "ui/diff/diffcontrols.h"
#include "ui/diff/diffpane.h"
#include "ui/findings/findingnames.h"
#include "ui/findings/findingviews.h"
#include "ui/findings/reviewedmarks.h"
#include "ui/session/remembered.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QSplitter>

#include <algorithm>
#include <memory>

namespace gavel {
namespace {

/// So many findings after the chosen one have their files read ahead.
constexpr int findingsAhead = 3;
constexpr int roomForAllPanes = 1600;

std::pair<QString, CardSpot> cardOf(const Review &review, const Cluster &cluster)
{
    const Anchor place = cardPlace(leadOf(review, cluster).finding);
    return {place.path, {cluster.id.hex, place.side, place.line, place.endLine, cluster.severity}};
}

} // namespace

CodePane::CodePane(Workbench &bench, QWidget *openCard, Wording wording)
    : m_bench(bench), m_diff(new DiffPane(bench.code)), m_marks(new ReviewedMarks(bench, m_diff))
{
    setLayout(column({m_diff}, 0));
    setFocusProxy(m_diff->view());
    m_diff->view()->setUpCards(openCard, [wording = std::move(wording)](const QString &key) { return wording({key}); });
    connect(m_diff->view(), &DiffView::cardActivated, this, &CodePane::clusterChosen);
    bench.code.controls().addActions(bench.actions);
    bench.actions.add({.id = u"view.reviewed"_s,
                       .group = ActionGroup::View,
                       .text = Tr::tr("Mark the file as reviewed, or not"),
                       .keys = Qt::Key_V,
                       .run = [this] { m_marks->toggleCurrent(); },
                       .available = [this] { return isVisible() && m_diff->showsCode(); },
                       .page = PageId::Findings});
}

void CodePane::offerRoomOf(QWidget *neighbour)
{
    const Remembered<bool> isWide(u"diff/wide"_s, false);
    if (isWide.get())
        neighbour->hide();
    const auto flip = [this, neighbour] {
        auto *splitter = static_cast<QSplitter *>(neighbour->parentWidget());
        const int other = splitter->indexOf(neighbour);
        const bool widens = !neighbour->isHidden();
        QList<int> sizes = splitter->sizes();
        const int width = widens ? 0 : std::max(m_lentWidth, splitter->width() / 5);
        m_lentWidth = std::exchange(sizes[other], width);
        sizes[other - 1] += m_lentWidth - width;
        neighbour->setVisible(!widens);
        splitter->setSizes(sizes);
        m_bench.actions.refresh();
    };
    // Four columns on a small screen leave a dozen characters to a line, so for as long as they last the room is taken.
    const auto followChoices = [this, neighbour, isWide, flip, wasCrowded = std::make_shared<bool>(false)] {
        const DiffControls &controls = m_bench.code.controls();
        const bool crowded = controls.isOn(DiffControls::Choice::Split) && controls.isOn(DiffControls::Choice::FileTree)
                             && window()->width() < roomForAllPanes;
        if (isVisible() && std::exchange(*wasCrowded, crowded) != crowded
            && neighbour->isHidden() != (crowded || isWide.get()))
            flip();
    };
    connect(&m_bench.code.controls(), &DiffControls::changed, this, followChoices);
    connect(&m_diff->view()->document(), &DiffDocument::changed, this, followChoices, Qt::QueuedConnection);
    m_bench.actions.add({.id = u"view.wide"_s,
                         .group = ActionGroup::View,
                         .text = Tr::tr("Wide diff, without the finding's details"),
                         .keys = Qt::SHIFT | Qt::Key_M,
                         .run =
                             [flip, neighbour, isWide] {
                                 flip();
                                 isWide.set(neighbour->isHidden());
                             },
                         .available = [this] { return isVisible(); },
                         .page = PageId::Findings,
                         .checked = [neighbour] { return neighbour->isHidden(); }});
}

void CodePane::setListed(const Review &review, const QList<int> &clusters, bool sameCards)
{
    if (review.cycle == 0)
        return;
    m_listed = clusters;
    m_diff->showFiles(
        {m_bench.session.location(), review.snapshot.baseTree, review.snapshot.headTree, review.change.files});
    m_diff->view()->document().setPartial(review.snapshot.partial);
    m_marks->setChange(review.snapshot, review.change);
    if (sameCards)
        return rewordCards();
    m_diff->view()->document().setCards([review, clusters] {
        CardsByPath cards;
        for (const int index : clusters) {
            const auto [path, card] = cardOf(review, review.clusters[index]);
            cards[path].append(card);
        }
        return cards;
    });
}

void CodePane::showCluster(const ClusterId &id, bool follow)
{
    const Review &review = m_bench.review();
    DiffView *view = m_diff->view();
    const Cluster *cluster = review.cluster(id);
    if (!cluster) {
        view->setOpenCard({}, std::nullopt);
        return;
    }
    QStringList ahead;
    // A step through the list is found at once. Only a jump has to search.
    const int shown = static_cast<int>(review.clusterIndex.value(id));
    m_position = m_listed.indexOf(shown, std::max<qsizetype>(0, m_position - 1));
    if (m_position < 0)
        m_position = m_listed.indexOf(shown);
    for (const int index : m_listed.mid(m_position + 1, findingsAhead)) {
        if (index < review.clusters.size())
            ahead.append(cardOf(review, review.clusters[index]).first);
    }
    view->document().setExpected(ahead);

    const auto [path, card] = cardOf(review, *cluster);
    view->setOpenCard(path, card);
    if (follow)
        view->revealOpenCard();
}

void CodePane::rewordCards()
{
    m_diff->view()->viewport()->update();
}

void CodePane::showPlace(const Anchor &place)
{
    m_diff->view()->reveal(place);
}

Anchor CodePane::selectedPlace() const
{
    const DiffView *view = m_diff->view();
    const int file = view->currentFile();
    return view->selectedLines().value_or(Anchor{.path = file < 0 ? QString() : view->rows().file(file).path()});
}

void CodePane::forget()
{
    m_listed.clear();
    m_diff->view()->forget();
    m_diff->view()->document().setCards({});
    m_marks->forget();
}

} // namespace gavel

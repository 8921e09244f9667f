// SPDX-License-Identifier: MIT
#include "ui/findings/codepane.h"

#include "model/tr.h"
#include "ui/diff/diffpane.h"
#include "ui/findings/clustermodel.h"
#include "ui/findings/findingviews.h"
#include "ui/session/workbench.h"
#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/picker.h"

#include <QAction>

namespace gavel {
namespace {

QString nameOf(const QString &path)
{
    return path.isEmpty() ? Tr::tr("Findings with no place in the code") : path;
}

} // namespace

CodePane::CodePane(Workbench &bench, const ClusterFilter &listed)
    : m_bench(bench), m_listed(listed), m_name(new Label({}, Face::Strong)),
      m_added(new Label({}, Face::Body, Tone::Good)), m_removed(new Label({}, Face::Body, Tone::Bad)),
      m_remark(new Label({}, Face::Small, Tone::Muted)),
      m_addFinding(new Button(Tr::tr("Add a finding"), ButtonKind::Quiet,
                              [&bench] { bench.actions[u"finding.add"_s]->trigger(); })),
      m_files(new Button({}, ButtonKind::Plain, [this] { pickFile(); })), m_diff(new DiffPane(bench.code, false))
{
    m_name->setAccessibleDescription(Tr::tr("Shown file"));
    setLayout(
        column({paneBar(row({m_name, m_added, m_removed, m_remark, spring(), m_addFinding, m_files})), m_diff}, 0));
    connect(m_diff->view(), &DiffView::cardActivated, this, &CodePane::clusterChosen);

    const auto add = [&](const QString &id, const QString &text, Qt::Key key, const std::function<void()> &run) {
        bench.actions.add({id, ActionGroup::Go, text, key, run, [this] { return isVisible(); }});
    };
    add(u"go.next-hunk"_s, Tr::tr("Next change"), Qt::Key_N, [this] { stepHunk(1); });
    add(u"go.previous-hunk"_s, Tr::tr("Previous change"), Qt::Key_P, [this] { stepHunk(-1); });
    add(u"go.next-file"_s, Tr::tr("Next file"), Qt::Key_BracketRight, [this] { stepFile(1); });
    add(u"go.previous-file"_s, Tr::tr("Previous file"), Qt::Key_BracketLeft, [this] { stepFile(-1); });
    add(u"go.file"_s, Tr::tr("Go to a file…"), Qt::Key_T, [this] { pickFile(); });
    m_files->setDetail(keyText(bench.actions[u"go.file"_s]));
}

QStringList CodePane::paths() const
{
    const Review &review = m_bench.review();
    QStringList all;
    for (const ChangedFile &file : review.change.files)
        all.append(file.path);
    for (int row = 0; row < m_listed.rowCount(); ++row)
        all.append(cardPlace(leadOf(review, m_listed.clusterAt(row)).finding).path);
    all.removeDuplicates();
    return all;
}

void CodePane::showCluster(const ClusterId &id, bool follow)
{
    m_open = id;
    const Review &review = m_bench.review();
    if (const Cluster *cluster = review.cluster(id); cluster && (follow || !m_path))
        showFile(cardPlace(leadOf(review, *cluster).finding).path, [this] { m_diff->view()->revealOpenCard(); });
    else
        showFile(m_path && (!m_path->isEmpty() || paths().contains(*m_path)) ? *m_path : paths().value(0));
}

void CodePane::showPlace(const Anchor &place)
{
    showFile(place.path, [this, place] { m_diff->view()->reveal(place); });
}

Anchor CodePane::selectedPlace() const
{
    return m_diff->view()->selectedLines().value_or(Anchor{.path = m_path.value_or(QString())});
}

void CodePane::stepFile(int direction)
{
    const QStringList all = paths();
    if (const qsizetype next = all.indexOf(m_path.value_or(QString())) + direction; next >= 0 && next < all.size())
        showFile(all[next]);
}

void CodePane::stepHunk(int direction)
{
    if (m_diff->view()->stepHunk(direction))
        return;
    const QList<ChangedFile> &files = m_bench.review().change.files;
    const qsizetype next = std::min(paths().indexOf(m_path.value_or(QString())), files.size()) + direction;
    if (next >= 0 && next < files.size())
        showFile(files[next].path, [this, direction] { m_diff->view()->enterFrom(direction); });
}

void CodePane::showFile(const QString &path, const std::function<void()> &then)
{
    m_path = path;
    const Review &review = m_bench.review();
    const ChangedFile *changed = review.change.find(path);
    m_name->setPlainText(nameOf(path));
    m_added->setPlainText(addedText(changed ? changed->added() : 0));
    m_removed->setPlainText(removedText(changed ? changed->removed() : 0));
    m_remark->setPlainText(changed || path.isEmpty() ? QString() : Tr::tr("outside the change"));
    const int count = review.change.files.size();
    m_files->setText(changed ? Tr::tr("File %1 of %2").arg(changed - review.change.files.constData() + 1).arg(count)
                             : Tr::tr("%n changed file(s)", nullptr, count));
    m_diff->showFiles(requestFile(m_bench.session.location(), review, path), [this, then] {
        showCards();
        if (then)
            then();
    });
}

void CodePane::showCards()
{
    const Review &review = m_bench.review();
    QList<DiffCard> cards;
    QWidget *open = nullptr;
    for (int row = 0; row < m_listed.rowCount(); ++row) {
        // The list may lag behind the review while this page is hidden.
        const Cluster *cluster = review.cluster(m_listed.clusterAt(row).id);
        if (!cluster || cardPlace(leadOf(review, *cluster).finding).path != m_path)
            continue;
        cards.append(closedCard(review, *cluster));
        if (cluster->id == m_open)
            open = openCard(m_bench, *cluster);
    }
    m_diff->view()->setCards(cards, m_open.hex, open);
}

void CodePane::pickFile()
{
    const Review &review = m_bench.review();
    QHash<QString, int> counts;
    for (int row = 0; row < m_listed.rowCount(); ++row)
        ++counts[cardPlace(leadOf(review, m_listed.clusterAt(row)).finding).path];
    QList<PickerEntry> entries;
    for (const QString &path : paths()) {
        const ChangedFile *file = review.change.find(path);
        const int count = counts.value(path);
        entries.append(
            {nameOf(path),
             dotted({count > 0 ? Tr::tr("%n finding(s)", nullptr, count) : QString(),
                     file ? (addedText(file->added()) + u' ' + removedText(file->removed())).trimmed() : QString()}),
             [this, path] { showFile(path); }});
    }
    (new Picker(this, Tr::tr("Go to a file"), entries))->open();
}

} // namespace gavel

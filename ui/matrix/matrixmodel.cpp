// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixmodel.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/findings/findingnames.h"
#include "ui/session/derivation.h"
#include "ui/theme/pills.h"
#include "ui/theme/titles.h"

namespace gavel {
namespace {

constexpr qsizetype mostSpoken = 12;

QString shortLabel(Severity severity)
{
    switch (severity) {
    case Severity::Critical: return Tr::tr("Crit");
    case Severity::Major: return Tr::tr("Maj");
    case Severity::Minor: return Tr::tr("Min");
    case Severity::Info: break;
    }
    return Tr::tr("Info");
}

QString aboutReviewer(const ReviewerState &reviewer)
{
    QStringList lines{dotted({reviewer.report.reviewer, standingOf(reviewer).text})};
    if (const std::optional<Voice> &voice = reviewer.report.voice)
        lines.append(dotted(
            {voice->model,
             Tr::tr("saw %1 of %n file(s) in full", nullptr, voice->handedPaths.size()).arg(voice->seenPaths.size()),
             voice->readPaths.isEmpty() ? QString() : Tr::tr("opened %1 more").arg(voice->readPaths.size())}));
    if (!reviewer.examiner.isEmpty())
        lines.append(Tr::tr("Examined by %1").arg(reviewer.examiner));
    return lines.join(u'\n');
}

} // namespace

QString sightOf(const Voice &voice, const QString &path)
{
    if (voice.seenPaths.contains(path))
        return Tr::tr("Seen in full");
    if (voice.handedPaths.contains(path))
        return Tr::tr("Handed over, but not answered in full");
    return voice.readPaths.contains(path) ? Tr::tr("Opened with tools") : Tr::tr("Not shown");
}

QString contentsOf(const MatrixNode &folder)
{
    return dotted({Tr::tr("%n file(s)", nullptr, folder.files),
                   folder.gaps > 0 ? Tr::tr("%n gap(s)", nullptr, folder.gaps) : QString()});
}

// An index's internal id is its node's place in the list.

void MatrixModel::setTree(MatrixTree tree)
{
    beginResetModel();
    dispose(std::exchange(m_tree, std::move(tree)));
    endResetModel();
}

QString MatrixModel::hiddenText() const
{
    const int placeless = std::ranges::count(m_tree.review.matrix.files, QString(), &MatrixFile::path);
    const int placelessShown = m_tree.nodes.size() > 1 && m_tree.nodes.constLast().path.isEmpty() ? 1 : 0;
    const int files = m_tree.review.matrix.files.size() - placeless;
    const QString text =
        placeless > placelessShown
            ? Tr::tr("The filter hides %1 of %n file(s), and the findings that name no file.", nullptr, files)
            : Tr::tr("The filter hides %1 of %n file(s).", nullptr, files);
    return text.arg(files - m_tree.nodes.constFirst().files + placelessShown);
}

QModelIndexList MatrixModel::rows() const
{
    QModelIndexList all;
    for (qsizetype node = 1; node < m_tree.nodes.size(); ++node)
        all.append(createIndex(m_tree.nodes[node].position, 0, static_cast<quintptr>(node)));
    return all;
}

QStringList MatrixModel::gapsIn(const QModelIndexList &rows) const
{
    QList<bool> chosen(m_tree.nodes.size(), false);
    for (const QModelIndex &row : rows)
        chosen[row.internalId()] = row.isValid();
    QStringList paths;
    for (qsizetype at = 1; at < m_tree.nodes.size(); ++at) {
        const MatrixNode &node = m_tree.nodes[at];
        chosen[at] = chosen[at] || chosen[node.parent];
        if (chosen[at] && node.kind != MatrixLevel::Folder && node.row.status == RowStatus::Gap
            && !paths.endsWith(node.path))
            paths.append(node.path);
    }
    return paths;
}

const MatrixCell *MatrixModel::cellAt(const QModelIndex &index) const
{
    return reviewerAt(index.column()) ? &nodeAt(index).row.cells[index.column() - 1] : nullptr;
}

const ReviewerState *MatrixModel::reviewerAt(int column) const
{
    return column >= 1 && column <= m_tree.review.reviewers.size() ? &m_tree.review.reviewers[column - 1] : nullptr;
}

Pill MatrixModel::pillOf(const FindingId &id) const
{
    const FindingState &state = *m_tree.review.finding(id);
    const QString &name = shortNameOf(state);
    Pill pill = state.inPlay() ? pillFor(state.severity) : Pill{.mark = Mark::Dash};
    pill.text = u"%1 (%2)"_s.arg(name.size() > 16 ? u'…' + name.right(15) : name, shortLabel(state.severity));
    return pill;
}

Pill MatrixModel::silenceAt(const QModelIndex &index) const
{
    const MatrixCell &cell = *cellAt(index);
    if (cell.state == CellState::Failed) {
        const ReportState state = reviewerAt(index.column())->report.state;
        Pill pill = pillFor(state == ReportState::Complete ? ReportState::Failed : state);
        pill.text = state == ReportState::Partial  ? Tr::tr("partial")
                    : state == ReportState::NotRun ? Tr::tr("not run")
                                                   : Tr::tr("failed");
        return pill;
    }
    if (const FilesRead reach = nodeAt(index).reach.value(index.column() - 1); reach.read > 0 && reach.read < reach.due)
        return {Tr::tr("%1 of %2").arg(reach.read).arg(reach.due), Tone::Muted, Mark::Half};
    Pill pill = pillFor(cell.state);
    if (cell.state == CellState::Clean && !cell.clearances.isEmpty())
        pill.text = Tr::tr("cleared");
    return pill;
}

QModelIndex MatrixModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(nodeAt(parent).children[row]))
                                         : QModelIndex();
}

QModelIndex MatrixModel::parent(const QModelIndex &child) const
{
    const int parent = nodeAt(child).parent;
    return parent == 0 ? QModelIndex() : createIndex(m_tree.nodes[parent].position, 0, static_cast<quintptr>(parent));
}

int MatrixModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : nodeAt(parent).children.size();
}

int MatrixModel::columnCount(const QModelIndex &) const
{
    return m_tree.review.reviewers.size() + 2;
}

QString MatrixModel::textAt(const QModelIndex &index) const
{
    const MatrixCell *cell = cellAt(index);
    if (!cell)
        return index.column() == 0 ? nodeAt(index).name : label(nodeAt(index).row.status);
    if (cell->findings.isEmpty())
        return silenceAt(index).text;
    QStringList lines;
    for (const FindingId &id : cell->findings.mid(0, mostSpoken)) {
        const FindingState &state = *m_tree.review.finding(id);
        lines.append(
            dotted({state.label, label(state.severity), label(state.status), plainTitle(state.finding.claim.title)}));
    }
    if (cell->findings.size() > mostSpoken)
        lines.append(Tr::tr("and %1 more").arg(cell->findings.size() - mostSpoken));
    return lines.join(u'\n');
}

QString MatrixModel::spokenAt(const QModelIndex &index) const
{
    const MatrixNode &node = nodeAt(index);
    const bool isFolder = node.kind == MatrixLevel::Folder;
    const MatrixCell *cell = cellAt(index);
    if (index.column() == 0)
        return dotted({node.name, isFolder ? contentsOf(node) : QString(), label(node.row.status)});
    if (!cell)
        return textAt(index);
    QString said = textAt(index);
    if (isFolder && cell->findings.isEmpty() && silenceAt(index).mark == Mark::Half
        && cell->state == CellState::Unknown)
        said = Tr::tr("found nothing in %1 files, and is not known to have looked at the rest").arg(said);
    else if (cell->state == CellState::Clean || cell->state == CellState::Unknown)
        said = dotted({said, meaningOf(cell->state)});
    return Tr::tr("%1: %2").arg(reviewerAt(index.column())->report.reviewer, said);
}

QString MatrixModel::tipAt(const QModelIndex &index) const
{
    const MatrixNode &node = nodeAt(index);
    if (index.column() == 0)
        return node.kind == MatrixLevel::Function ? dotted({node.path, node.name}) : node.path;
    const ReviewerState *reviewer = reviewerAt(index.column());
    if (!reviewer || !reviewer->report.voice || node.kind == MatrixLevel::Folder)
        return spokenAt(index);
    return spokenAt(index) + u'\n' + sightOf(*reviewer->report.voice, node.path);
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return visibleText(textAt(index));
    case Qt::AccessibleTextRole: return visibleText(spokenAt(index));
    case Qt::ToolTipRole: return plainTip(tipAt(index));
    default: return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const ReviewerState *reviewer = reviewerAt(section);
    if (reviewer && role == Qt::ToolTipRole)
        return plainTip(aboutReviewer(*reviewer));
    if (reviewer && role == Qt::AccessibleDescriptionRole)
        return visibleText(aboutReviewer(*reviewer));
    if (reviewer && role == Qt::AccessibleTextRole)
        return visibleText(dotted({reviewer->report.reviewer, standingOf(*reviewer).text}));
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    if (reviewer)
        return visibleText(reviewer->report.reviewer);
    return section == 0 ? Tr::tr("File and function") : Tr::tr("Status");
}

} // namespace gavel

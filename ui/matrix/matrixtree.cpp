// SPDX-License-Identifier: MIT
#include "ui/matrix/matrixtree.h"

#include "model/tr.h"
#include "ui/findings/findingnames.h"

#include <ranges>
#include <span>

namespace gavel {
namespace {

using Files = std::span<const MatrixFile>;

bool passes(const Review &review, const MatrixFilter &filter, const QString &path, const MatrixRow &row)
{
    const auto mentions = [&](const QString &word) {
        const auto named = [&](const FindingId &id) {
            const FindingState &state = *review.finding(id);
            return state.label.contains(word, Qt::CaseInsensitive)
                   || state.finding.claim.ruleId.contains(word, Qt::CaseInsensitive);
        };
        return path.contains(word, Qt::CaseInsensitive) || row.function.contains(word, Qt::CaseInsensitive)
               || std::ranges::any_of(
                   row.cells, [&](const MatrixCell &cell) { return std::ranges::any_of(cell.findings, named); });
    };
    return (!filter.status || row.status == *filter.status) && std::ranges::all_of(filter.words, mentions);
}

/// In each folder its folders come first, and the findings with no file last of all.
bool comesBefore(const MatrixFile &first, const MatrixFile &second)
{
    if (first.path.isEmpty() || second.path.isEmpty())
        return first.path.size() > second.path.size();
    const qsizetype shared = std::ranges::mismatch(first.path, second.path).in1 - first.path.begin();
    const bool firstIsDeeper = first.path.indexOf(u'/', shared) >= 0;
    const bool secondIsDeeper = second.path.indexOf(u'/', shared) >= 0;
    if (firstIsDeeper != secondIsDeeper)
        return firstIsDeeper;
    return first.path < second.path;
}

/// A folder's cell is the one of its files' that most needs attention, so that folding never makes code look clean.
int urgency(CellState state)
{
    constexpr std::array rising{CellState::NotInScope, CellState::Clean, CellState::Unknown, CellState::Failed,
                                CellState::Findings};
    return std::ranges::find(rising, state) - rising.begin();
}

/// Like a stable sort by severity, with one look-up for each finding.
void putWorstFirst(const Review &review, QList<FindingId> &findings)
{
    std::array<QList<FindingId>, wireNames(Severity{}).size()> bySeverity;
    for (const FindingId &id : std::as_const(findings))
        bySeverity.at(static_cast<std::size_t>(review.finding(id)->severity)).append(id);
    findings.clear();
    for (const QList<FindingId> &equals : std::views::reverse(bySeverity))
        findings += equals;
}

QList<FindingId> contestedIn(const Review &review, const MatrixRow &row)
{
    QList<FindingId> disputed;
    QList<FindingId> challenged;
    for (const MatrixCell &cell : row.cells) {
        for (const FindingId &id : cell.findings) {
            if (const Status status = review.finding(id)->status; status == Status::Disputed)
                disputed.append(id);
            else if (status == Status::Challenged)
                challenged.append(id);
        }
    }
    putWorstFirst(review, challenged);
    return disputed + challenged;
}

QList<ColumnLoad> loadsOf(const Review &review)
{
    QList<ColumnLoad> loads(review.reviewers.size());
    for (qsizetype column = 0; column < loads.size(); ++column) {
        ColumnLoad &load = loads[column];
        qsizetype longest = -1;
        for (const MatrixFile &file : review.matrix.files) {
            const QList<FindingId> &findings = file.row.cells[column].findings;
            load.inOneFile = std::max(load.inOneFile, findings.size());
            load.inAll += findings.size();
            for (const FindingId &id : findings) {
                if (const qsizetype length = shortNameOf(*review.finding(id)).size(); length > longest) {
                    longest = length;
                    load.longestNamed = id;
                }
            }
        }
    }
    return loads;
}

class TreeBuilder {
public:
    explicit TreeBuilder(const Review &review) : m_review(review) {}

    [[nodiscard]] QList<MatrixNode> build(Files files)
    {
        m_nodes = {{.kind = MatrixLevel::Folder, .files = static_cast<int>(files.size()), .depth = -1}};
        fill(0, files);
        return std::move(m_nodes);
    }

private:
    int add(int parent, MatrixNode node)
    {
        node.contested = contestedIn(m_review, node.row);
        node.parent = parent;
        node.position = m_nodes[parent].children.size();
        node.depth = m_nodes[parent].depth + 1;
        m_nodes[parent].children.append(m_nodes.size());
        m_nodes.append(std::move(node));
        return m_nodes.size() - 1;
    }

    void fill(int folder, Files files)
    {
        const qsizetype start = m_nodes[folder].path.size();
        while (!files.empty()) {
            const QString &first = files.front().path;
            const QString inner = first.left(first.indexOf(u'/', start) + 1);
            std::size_t count = 1;
            while (!inner.isEmpty() && count < files.size() && files[count].path.startsWith(inner))
                ++count;
            if (count == 1)
                addFile(folder, files.front());
            else
                fill(add(folder, folderOf(files.first(count), start)), files.first(count));
            files = files.subspan(count);
        }
    }

    void addFile(int folder, const MatrixFile &file)
    {
        const int added = add(
            folder, {.key = file.path,
                     .path = file.path,
                     .name = file.path.isEmpty() ? Tr::tr("No real file") : file.path.mid(m_nodes[folder].path.size()),
                     .row = file.row,
                     .explanation = file.explanation,
                     .files = 1,
                     .gaps = file.row.status == RowStatus::Gap ? 1 : 0});
        for (const MatrixRow &row : file.functions) {
            add(added, {.kind = MatrixLevel::Function,
                        .key = file.path + u"//"_s + row.function,
                        .path = file.path,
                        .name = row.function.isEmpty() ? Tr::tr("outside any function") : row.function + u"()"_s,
                        .row = row,
                        .explanation = file.explanation});
        }
    }

    [[nodiscard]] MatrixNode folderOf(Files files, qsizetype start) const
    {
        const QString &first = files.front().path;
        const qsizetype shared = std::ranges::mismatch(first, files.back().path).in1 - first.begin();
        const QString path = first.left(first.lastIndexOf(u'/', shared - 1) + 1);
        MatrixNode node{.kind = MatrixLevel::Folder,
                        .key = path,
                        .path = path,
                        .name = path.mid(start),
                        .row = {.status = RowStatus::NotCode},
                        .files = static_cast<int>(files.size())};
        node.row.cells.fill({.state = CellState::NotInScope}, m_review.reviewers.size());
        node.reach.resize(m_review.reviewers.size());
        const bool hasCode =
            std::ranges::any_of(files, [](const MatrixFile &file) { return file.row.status != RowStatus::NotCode; });
        for (const MatrixFile &file : files) {
            if (!hasCode || file.row.status != RowStatus::NotCode)
                merge(node, file.row);
        }
        for (MatrixCell &cell : node.row.cells)
            putWorstFirst(m_review, cell.findings);
        return node;
    }

    static void merge(MatrixNode &folder, const MatrixRow &file)
    {
        folder.row.status = std::max(folder.row.status, file.status);
        folder.gaps += file.status == RowStatus::Gap ? 1 : 0;
        for (qsizetype column = 0; column < file.cells.size(); ++column) {
            const MatrixCell &cell = file.cells[column];
            MatrixCell &merged = folder.row.cells[column];
            if (urgency(cell.state) > urgency(merged.state))
                merged.state = cell.state;
            merged.findings += cell.findings;
            folder.reach[column].due += cell.state == CellState::NotInScope ? 0 : 1;
            folder.reach[column].read += cell.state == CellState::Findings || cell.state == CellState::Clean ? 1 : 0;
        }
    }

    const Review &m_review;
    QList<MatrixNode> m_nodes;
};

} // namespace

MatrixTree matrixTree(const Review &review, const MatrixFilter &filter)
{
    std::vector<MatrixFile> files;
    for (MatrixFile file : review.matrix.files) {
        if (filter.isSet())
            file.functions.removeIf([&](const MatrixRow &row) { return !passes(review, filter, file.path, row); });
        if (!file.functions.isEmpty() || passes(review, filter, file.path, file.row))
            files.push_back(std::move(file));
    }
    std::ranges::sort(files, comesBefore);
    return {review, filter, TreeBuilder(review).build(files), loadsOf(review)};
}

} // namespace gavel

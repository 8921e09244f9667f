// SPDX-License-Identifier: MIT
#include "evidence/tracking.h"

#include "evidence/linemap.h"
#include "evidence/renames.h"

#include <algorithm>
#include <map>

namespace gavel {
namespace {

using namespace evidence;

/// One file on its way from one snapshot to the next.
struct Passage {
    QString path; ///< as anchors of the later snapshot call it; empty if the file is gone
    FilePointer before;
    FilePointer after;
    std::optional<LineMap> lines; ///< if both are text

    [[nodiscard]] LineRange successorOf(LineRange range) const
    {
        return lines ? lines->successorOf(range) : LineRange();
    }

    /// The lines with this key, if they are where the range went. A formatter may have wrapped them anew.
    [[nodiscard]] std::optional<LineRange> findIntact(LineRange range, const ContentHash &key) const
    {
        constexpr int reach = 20;
        const LineRange successor = successorOf(range);
        if (successor.first < 1)
            return std::nullopt;
        const bool isKeptOrNew = lines->map(range.first) > 0 || lines->isNew(successor.first);
        if (isKeptOrNew && after->keyOf(successor) == key)
            return successor;
        const FlatText &flat = after->flat();
        const std::string_view code = before->flat().text(range);
        for (int first = std::max(1, successor.first - reach); first <= successor.first + reach; ++first) {
            if (code.empty() || (!lines->isNew(first) && first != lines->map(range.first))
                || flat.text({first, first}).empty() || !flat.text({first, after->lineCount()}).starts_with(code))
                continue;
            const size_t start = flat.text({first, first}).data() - flat.text().data();
            if (const LineRange rewrapped{first, flat.lineAt(start + code.size() - 1)}; after->keyOf(rewrapped) == key)
                return rewrapped;
        }
        return std::nullopt;
    }

    /// How far the lines moved, if they are together and the same to the letter, as columns need.
    [[nodiscard]] std::optional<int> shiftOf(LineRange range) const
    {
        const int shift = lines->map(range.first) - range.first;
        if (range.last > before->lineCount() + 1 || lines->map(range.first) == 0)
            return std::nullopt;
        for (int line = range.first; line <= range.last; ++line) {
            if (before->line(line) != after->line(line + shift))
                return std::nullopt;
        }
        return shift;
    }
};

bool moveByOffset(TextEdit &edit, const Passage &passage)
{
    const SourceFile &before = *passage.before;
    const SourceFile &after = *passage.after;
    const auto hasSurrogates = [](const SourceFile &file) {
        return std::ranges::any_of(file.text(), [](QChar unit) { return unit.isSurrogate(); });
    };
    if (edit.unit == ColumnUnit::CodePoint && (hasSurrogates(before) || hasSurrogates(after)))
        return false;
    const int line = before.lineAt(edit.offset);
    const auto shift = passage.shiftOf({line, before.lineAt(qsizetype(edit.offset) + edit.length)});
    if (!shift)
        return false;
    const QString replaced = before.text().mid(edit.offset, edit.length);
    edit.offset += static_cast<int>(after.offsetOf(line + *shift) - before.offsetOf(line));
    return after.text().mid(edit.offset, edit.length) == replaced;
}

bool moveEdit(TextEdit &edit, const Passage &passage)
{
    if (!passage.lines)
        return false;
    edit.path = passage.path;
    if (passage.before->text() == passage.after->text())
        return true;
    if (edit.startLine < 1)
        return moveByOffset(edit, passage);
    // An edit that ends before the first column of a line leaves that line alone.
    const auto shift = passage.shiftOf(rangeOf(edit.startLine, edit.endColumn == 1 ? edit.endLine - 1 : edit.endLine));
    if (!shift)
        return false;
    edit.startLine += *shift;
    edit.endLine += edit.endLine > 0 ? *shift : 0;
    return true;
}

class Carrier {
public:
    Carrier(const SnapshotTrees &from, const SnapshotTrees &to)
        : m_from(from), m_to(to), m_heads(m_to, from.head, to.head), m_bases(m_to, from.base, to.base)
    {
    }

    void carry(Finding &finding)
    {
        if (finding.evidence.anchor)
            carryAnchor(finding.evidence);
        else if (finding.evidence.nearest)
            carryNearest(finding.evidence);
        if (Rare<Fix> &fix = finding.claim.fix) {
            const auto move = [&](TextEdit &edit) { return moveEdit(edit, passageOf(edit.path, Side::New)); };
            if (!std::ranges::all_of(fix->edits, move))
                fix.reset();
        }
    }

private:
    const Passage &passageOf(const QString &path, Side side)
    {
        constexpr size_t mostKept = 16;
        const std::pair key(path, side);
        if (const auto kept = m_passages.find(key); kept != m_passages.end())
            return kept->second;
        if (m_passages.size() == mostKept)
            m_passages.clear();
        Passage &passage = m_passages[key];
        passage.path =
            side == Side::New ? m_heads.follow(path) : m_to.anchorPath(m_bases.follow(m_from.basePath(path)));
        passage.before = m_from.read(side, path);
        passage.after = m_to.read(side, passage.path);
        if (passage.before && passage.after)
            passage.lines.emplace(*passage.before, *passage.after);
        return passage;
    }

    void carryAnchor(Evidence &evidence)
    {
        const Anchor anchor = *evidence.anchor;
        const Passage &passage = passageOf(anchor.path, anchor.side);
        const LineRange lines = rangeOf(anchor.line, anchor.endLine);
        const bool wasOutdated = evidence.state == EvidenceState::Outdated;
        if (passage.path.isEmpty()) {
            evidence.state = EvidenceState::Outdated;
            evidence.anchor.reset();
            evidence.function.clear();
        } else if (lines.first == 0) {
            m_to.pointAt(evidence, {passage.path, anchor.side, {}});
        } else if (const auto intact = passage.findIntact(lines, evidence.codeKey);
                   intact && (!wasOutdated || passage.before->keyOf(lines) != evidence.codeKey)) {
            // An edit that was taken back leaves the code as it was raised. A twin that was there all along does not.
            if (wasOutdated)
                evidence.state = EvidenceState::Located;
            m_to.anchorAt(evidence, {passage.path, anchor.side, *intact});
        } else {
            evidence.state = EvidenceState::Outdated;
            m_to.pointAt(evidence, {passage.path, anchor.side, passage.successorOf(lines)});
        }
    }

    void carryNearest(Evidence &evidence)
    {
        const Anchor nearest = *evidence.nearest;
        const Passage &passage = passageOf(nearest.path, nearest.side);
        if (passage.path.isEmpty()) {
            evidence.nearest.reset();
            evidence.code.clear();
            evidence.function.clear();
            return;
        }
        m_to.pointNear(evidence,
                       {passage.path, nearest.side, passage.successorOf(rangeOf(nearest.line, nearest.endLine))});
    }

    SnapshotFiles m_from;
    SnapshotFiles m_to;
    Renames m_heads;
    Renames m_bases;
    std::map<std::pair<QString, Side>, Passage> m_passages;
};

} // namespace

QList<Finding> carryForward(QList<Finding> findings, const SnapshotTrees &from, const SnapshotTrees &to)
{
    QList<Finding *> each;
    for (Finding &finding : findings)
        each.append(&finding);
    carryForward(each, from, to);
    return findings;
}

void carryForward(const QList<Finding *> &findings, const SnapshotTrees &from, const SnapshotTrees &to)
{
    // File by file, so that each is read and compared once.
    QHash<QString, QList<Finding *>> byPath;
    for (Finding *finding : findings) {
        const std::optional<Anchor> &place = finding->evidence.place();
        byPath[place ? place->path : QString()].append(finding);
    }
    Carrier carrier(from, to);
    for (const QList<Finding *> &inFile : std::as_const(byPath)) {
        for (Finding *finding : inFile)
            carrier.carry(*finding);
    }
}

} // namespace gavel

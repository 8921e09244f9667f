// SPDX-License-Identifier: MIT
#include "workflow/panels/subject.h"

#include "git/commits.h"
#include "model/text.h"
#include "model/tr.h"
#include "rules/filekinds.h"
#include "rules/glob.h"

#include <algorithm>

namespace gavel {

Subject::Subject(const Repository &repository, Review review)
    : m_review(std::move(review)), m_reader(repository), m_base(m_reader, m_review.snapshot.baseTree),
      m_head(m_reader, m_review.snapshot.headTree), m_target(m_reader, m_review.snapshot.targetTree),
      m_catalogue(m_target, plainFolderOf(repository)),
      m_description(commitMessages(repository, m_review.snapshot).join(u"\n\n"_s))
{
    const Globs alwaysHuman(m_review.settings.policy.alwaysHuman);
    for (const ChangedFile &file : std::as_const(m_review.change.files)) {
        const QStringList before = lines(file, Side::Old);
        const QStringList after = lines(file, Side::New);
        QStringList changed;
        for (const Hunk &hunk : file.hunks)
            changed << before.mid(hunk.oldStart - 1, hunk.oldCount) << after.mid(hunk.newStart - 1, hunk.newCount);
        m_facts.files.append({file, changed.join(u'\n')});
        m_facts.touchesAlwaysHuman |= alwaysHuman.match(file.path);
    }
    m_facts.hasDescription = !m_description.isEmpty();
    m_facts.hasAnalyserFindings = std::ranges::any_of(
        m_review.findings, [](const FindingState &state) { return state.stands && state.finding.fromAnalyser; });
}

QStringList Subject::lines(const ChangedFile &file, Side side) const
{
    if (file.content == FileContent::Binary || (side == Side::Old && file.status == FileStatus::Added))
        return {};
    const auto bytes = side == Side::Old ? m_base.read(file.oldPath) : m_head.read(file.path);
    return splitLines(decodeText(bytes.value_or(QByteArray())).text);
}

QStringList Subject::pathsFor(const Lens &lens) const
{
    const Globs sees(lens.sees);
    QStringList paths;
    for (const ChangedFile &file : m_review.change.files) {
        const bool isText = file.content == FileContent::Text || file.content == FileContent::Symlink;
        if (isText && (lens.sees.isEmpty() || sees.match(file.path))
            && (lens.seesGenerated || isDocument() || !isGenerated(file.path)))
            paths.append(file.path);
    }
    return paths;
}

} // namespace gavel

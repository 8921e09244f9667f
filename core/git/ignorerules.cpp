// SPDX-License-Identifier: MIT
#include "git/ignorerules.h"

#include "model/tr.h"

namespace gavel {
namespace {

ProcessSpec ignoreChecker(const Repository &repository)
{
    ProcessSpec spec = repository.command(
        {u"check-ignore"_s, u"--no-index"_s, u"--stdin"_s, u"-z"_s, u"--verbose"_s, u"--non-matching"_s});
    spec.environment.insert(u"GIT_FLUSH"_s, u"1"_s);
    return spec;
}

} // namespace

IgnoreRules::IgnoreRules(const Repository &repository) : m_repository(repository), m_git(ignoreChecker(repository)) {}

bool IgnoreRules::ignores(const QString &path)
{
    if (const auto known = m_answers.constFind(path); known != m_answers.cend())
        return *known;
    if (path.contains(QChar::Null))
        return false;
    // The answer is the rule's file, line and pattern, and the path. git ends at a path that it cannot judge.
    m_git.ask("./" + path.toUtf8() + '\0');
    QByteArrayList fields;
    while (fields.size() < 4)
        fields.append(m_git.readUntil('\0').value_or(QByteArray()));
    if (fields[3].isEmpty()) {
        m_repository.noteMishap(m_git.ending());
        m_git.stop();
    }
    return m_answers[path] = !fields[2].isEmpty() && !fields[2].startsWith('!');
}

} // namespace gavel

// SPDX-License-Identifier: MIT
#pragma once

#include "support/errortext.h"
#include "support/scratchrepository.h"
#include "support/suite.h"
#include "system/process.h"
#include "workflow/intake/intake.h"

#include <QTest>

namespace gavel::test {

inline constexpr auto areaCode = "def area(width, height):\n    return width * height\n";
inline constexpr auto realLine = "return width * height";

/// The value of a call that the test needs to succeed. An error aborts the program with its text.
template <class T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Empty if the text has the part.
template <class Part>
QString complaintUnless(const QString &text, const Part &part)
{
    return text.contains(part) ? QString() : u"It said: "_s + text;
}

#define GAVEL_VERIFY_SAYS(text, part)                                                                                  \
    do {                                                                                                               \
        const QString complaint = complaintUnless(text, part);                                                         \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                                          \
    } while (false)

/// One result of an analyser, with a fix if `replacement` is not null.
struct Lint {
    QString path = u"a.py"_s;
    int line = 2;
    QString message = u"Something is off"_s;
    QString rule = u"R1"_s;
    int fromColumn = 1;
    int toColumn = 1;
    QString replacement;
};

[[nodiscard]] QByteArray sarif(const QList<Lint> &results);
/// A Markdown finding that quotes code.
[[nodiscard]] QByteArray markdown(const QByteArray &id, const QByteArray &severity, const QByteArray &place,
                                  const QByteArray &title, const QByteArray &quote);
[[nodiscard]] QByteArray response(const QByteArray &id, const QByteArray &resolution, const QByteArray &evidence);

/// A repository whose branch topic is under review against main.
class Project : public ScratchRepository {
public:
    explicit Project(const Files &head = {{u"a.py"_s, areaCode}}, const Files &base = {});

    [[nodiscard]] Workspace &workspace() const { return *m_workspace; }
    /// As a new start of the program would.
    void reopen();
    /// Reviews main..topic with these reports, by reviewer.
    Review review(const Files &reports = {}, bool trust = false) const;
    [[nodiscard]] Review current() const { return must(m_workspace->review()); }

private:
    std::unique_ptr<Workspace> m_workspace;
};

[[nodiscard]] const FindingState &labelled(const Review &review, const QString &label);
/// The number of entries, or the ledger's fault as an error.
[[nodiscard]] Result<qint64> verifyLedger(const Workspace &workspace);

/// The real command line, to be changed before it is run.
[[nodiscard]] ProcessSpec gavelIn(const QString &directory, const QStringList &arguments);
/// Runs the real command line. `words` are split at each space.
ProcessResult gavel(const QString &directory, const QString &words, const QByteArray &input = {});
ProcessResult gavel(const Project &project, const QString &words, const QByteArray &input = {});
ProcessResult gavel(const Project &project, const QStringList &arguments);

} // namespace gavel::test

// SPDX-License-Identifier: MIT
#include "forgefixture.h"

#include "workflow/forge/hosts.h"
#include "workflow/gatekeeper/rulings.h"
#include "workflow/workspace.h"

#include <QCoreApplication>
#include <QTest>

namespace gavel::test {

namespace {

MockForge::Files joined(MockForge::Files files, const MockForge::Files &more)
{
    files.insert(more);
    return files;
}

} // namespace

QByteArray numbered(const QMap<int, QByteArray> &replaced)
{
    QByteArray code;
    for (int line = 1; line <= 30; ++line) {
        const QByteArray number = QByteArray::number(line);
        const QByteArray text = replaced.value(line, "value_" + number + " = compute(" + number + ')');
        code += text.isEmpty() ? text : QByteArray(text + '\n');
    }
    return code;
}

QByteArray changedCode()
{
    return numbered({{5, "total = price * quantity"}, {10, ""}, {25, "refund = total - charges"}});
}

ForgeScene::ForgeScene(ForgeKind kind, const Files &moreBase, const Files &moreHead)
    : MockForge(kind, joined({{u"a.py"_s, numbered()}}, moreBase),
                joined({{u"a.py"_s, changedCode()}, {u"b.py"_s, areaCode}}, moreHead))
{
    must(saveHost({host().url, kind, u"TEST_FORGE_TOKEN"_s}));
    qputenv("TEST_FORGE_TOKEN", "token-of-lead");
}

ForgeScene::~ForgeScene()
{
    std::ignore = removeHost(host());
    qunsetenv("TEST_FORGE_TOKEN");
}

qint64 ForgeScene::comment(const QString &author, const QString &body, int line, int startLine)
{
    return add({.author = author, .body = body, .path = u"a.py"_s, .line = line, .startLine = startLine});
}

qsizetype ForgeScene::writes() const
{
    return std::ranges::count_if(requests(), [](const ReceivedRequest &request) {
        return request.method != "GET" && !request.target.endsWith("/graphql");
    });
}

ForgeClone::ForgeClone(const MockForge &forge, bool directly)
{
    forge.cloneInto(*this, directly);
    m_workspace = must(Workspace::open(root(), Channel::Script));
}

Review ForgeClone::open(const Files &reports, const QList<Mode> &modes) const
{
    ReviewRequest request{.scope = Scope::All, .modes = modes};
    for (auto report = reports.begin(); report != reports.end(); ++report)
        request.reports.append({report.key(), report.key(), report.value()});
    return must(reviewPullRequest(*m_workspace, {u"7"_s}, request)).review;
}

void ForgeClone::decide(const QString &title, RulingKind kind, const QString &reason) const
{
    const Review review = must(m_workspace->review());
    must(rule(*m_workspace, {findingWith(review, title).finding.id}, {kind, reason}));
}

Publication ForgeClone::preview(const PublishOptions &options) const
{
    return must(previewPublication(*m_workspace, options));
}

Result<Publication> ForgeClone::send(const PublishOptions &options) const
{
    GAVEL_LET(Publication publication, previewPublication(*m_workspace, options));
    GAVEL_TRY(publish(*m_workspace, publication));
    return publication;
}

ProcessResult ForgeClone::gavel(const QString &words) const
{
    return test::gavel(root(), words);
}

const FindingState &findingWith(const Review &review, const QString &words)
{
    QStringList titles;
    for (const bool gone : {false, true}) {
        for (const FindingState &state : review.findings) {
            if (state.finding.gone == gone && state.finding.claim.title.contains(words))
                return state;
            titles.append(state.finding.claim.title);
        }
    }
    qFatal("No finding says \"%s\" among: %s", qPrintable(words), qPrintable(titles.join(u" | ")));
}

void addForgeRows()
{
    QTest::addColumn<ForgeKind>("kind");
    QTest::newRow("github") << ForgeKind::GitHub;
    QTest::newRow("gitlab") << ForgeKind::GitLab;
}

} // namespace gavel::test

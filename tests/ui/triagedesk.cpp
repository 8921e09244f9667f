// SPDX-License-Identifier: MIT
#include "triagedesk.h"

#include "support/suite.h"
#include "ui/findings/findingslist.h"
#include "ui/findings/findingsmodel.h"
#include "ui/findings/findingspage.h"
#include "workflow/intake/intake.h"

#include <QTest>

namespace gavel::test {

LintedBranch::LintedBranch(int results)
{
    constexpr int linesApart = 8;
    ScratchRepository::Files files;
    QStringList listed;
    for (int number = 1; number <= results; ++number) {
        const QString path = number % 2 == 1 ? u"src/a.py"_s : u"lib/b.py"_s;
        files[path] += "value_" + QByteArray::number(number) + " = compute()" + QByteArray(linesApart, '\n');
        listed.append(uR"({"ruleId": "R%1", "level": "%2", "message": {"text": "Problem %3."}, "locations": [
            {"physicalLocation": {"artifactLocation": {"uri": "%4"}, "region": {"startLine": %5}}}]})"_s.arg(
            QString::number(number % 3), number == 1 ? u"error"_s : u"warning"_s, QString::number(number), path,
            QString::number((number - 1) / 2 * linesApart + 1)));
    }
    repository.branchOff({{u"README"_s, "A project\n"}}, files);
    report = repository.saveOutside(
        u"lint.sarif"_s, uR"({"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "ruff"}}, "results": [%1]}]})"_s
                             .arg(listed.join(u','))
                             .toUtf8());
}

bool LintedBranch::review() const
{
    const auto workspace = Workspace::open(repository.root(), Channel::Script);
    return workspace && runReview(**workspace, {.change = parseRange(u"main..topic"_s), .reports = {{.path = report}}});
}

FindingsOf::FindingsOf(Driver &user)
    : user(user), page(*user.window().findChild<FindingsPage *>()), list(*page.findChild<FindingsList *>()),
      model(*page.findChild<FindingsModel *>())
{
}

bool FindingsOf::open(const LintedBranch &branch) const
{
    user.window().session().open(branch.repository.root());
    return QTest::qWaitFor([this] { return model.rowCount() > 0 && isSettled(); }, patience);
}

bool FindingsOf::isSettled() const
{
    return user.isIdle() && page.isUpToDate();
}

QString FindingsOf::rows(int most) const
{
    QStringList words;
    for (int row = 0; row < std::min(most, model.rowCount()); ++row) {
        const auto item = model.index(row).data(ItemModel::ItemRole).value<ListItem>();
        QString word = model.listedAt(row) ? item.title.section(u' ', 1).remove(u'.') : u'[' + item.title + u']';
        if (const QString pill = item.pills.value(0).text; model.listedAt(row) && !pill.isEmpty() && pill != u"Located")
            word += u':' + pill;
        words.append((row == list.currentIndex().row() ? u">"_s : QString())
                     + (item.checked.value_or(false) ? u"*"_s : QString()) + word);
    }
    return words.join(u' ');
}

int FindingsOf::entries(const QString &kind) const
{
    return static_cast<int>(std::ranges::count(user.window().session().history(), kind, &HistoryItem::kind));
}

} // namespace gavel::test

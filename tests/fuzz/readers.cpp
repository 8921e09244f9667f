// SPDX-License-Identifier: MIT
#include "targets.h"

#include "forge/address.h"
#include "formats/cvssreader.h"
#include "formats/decisionregistry.h"
#include "formats/forge/defusing.h"
#include "formats/forge/hostsettings.h"
#include "formats/forge/marks.h"
#include "formats/forge/posts.h"
#include "formats/forge/shownlines.h"
#include "formats/handback.h"
#include "formats/handbacksettings.h"
#include "formats/lensreader.h"
#include "formats/personareader.h"
#include "formats/policyreader.h"
#include "formats/policywriter.h"
#include "formats/providersettings.h"
#include "formats/reportreader.h"
#include "git/patchfile.h"
#include "hub/address.h"
#include "model/text.h"
#include "rules/cvss.h"
#include "rules/filtersyntax.h"
#include "rules/glob.h"
#include "rules/publicapi.h"

using namespace Qt::StringLiterals;

namespace gavel::fuzz {

QString readReport(const QByteArray &bytes)
{
    const QList<ParsedReport> reports = readReports(bytes);
    if (reports.isEmpty())
        return u"A file gave no report at all."_s;
    for (const ParsedReport &report : reports) {
        if (report.state != ReportState::Complete && report.problems.isEmpty())
            return u"A report is incomplete and does not say why."_s;
        for (const Claim &claim : report.claims) {
            if (claim.title.isEmpty())
                return u"A finding has no title."_s;
            if (std::ranges::any_of(claim.places, [](const Place &place) { return place.line < 0; }))
                return u"A finding has a negative line."_s;
        }
    }
    return {};
}

QString readSettings(const QByteArray &bytes)
{
    const QString name = u"name.md"_s;
    std::ignore = readHostSettings(bytes, name);
    std::ignore = readHandBackCommand(bytes, name);
    std::ignore = readLens(bytes, name, Lens());
    std::ignore = readPrompt(bytes, name, QString());
    std::ignore = readPersona(bytes, name, Persona());
    std::ignore = keyVariablesIn(bytes);

    const Suppression suppression{u"lint/R1"_s, u"old/**"_s, u"Known"_s, QDate(2030, 1, 1)};
    const Result<Policy> policy = readPolicy(bytes, name);
    if (!policy && policy.error().message.isEmpty())
        return u"A policy was refused without a cause."_s;
    if (const Result<QByteArray> extended = withSuppression(bytes, suppression, name)) {
        if (!readPolicy(*extended, name).value_or(Policy()).suppressions.contains(suppression))
            return u"A suppression that was added cannot be read back."_s;
    }
    if (const Result<ProviderBook> book = readProviderSettings(bytes, name)) {
        const Result<ProviderBook> again = readProviderSettings(writeProviderSettings(*book), name);
        if (!again || again->providers.size() != book->providers.size())
            return u"Providers that were read cannot be read again once written."_s;
    }
    return {};
}

QString readSyntax(const QByteArray &bytes)
{
    const DecodedText decoded = decodeText(bytes);
    const QString &text = decoded.text;
    const QString first = text.section(u'\n', 0, 0);
    const QString rest = text.section(u'\n', 1);
    std::ignore = parseFilter(first, false);
    std::ignore = parseFilter(first, true);
    std::ignore = Globs({first}).match(rest.section(u'\n', 0, 0));
    std::ignore = scoreVector(formats::readCvss(text).value_or(Cvss{first}).vector);
    std::ignore = HubAddress::parse(first);
    std::ignore = readPullRequestUrl(first, {{u"https://forge.example"_s, ForgeKind::GitLab}});
    std::ignore = projectOfRemote(first, {hostAddress(first).value_or(u"https://"_s + hostOfRemote(first))});
    std::ignore = filesShownBy(bytes);
    std::ignore = readShownLines(text);
    std::ignore = readMarks(text);
    std::ignore = defusedMarkdown(text) + defusedCode(text);

    std::ignore = apiBreaksIn(first, rest, rest);
    const RegistryEntry entry{.title = u"Totals are rounded once"_s, .decision = u"At the end."_s};
    if (const auto extended = withRegistryEntry(bytes, entry, QDate(2030, 1, 1));
        extended && !extended->contains("rounded once") && decoded.encoding == Encoding::Utf8)
        return u"An entry that was added to the registry is not in it."_s;
    if (visibleText(text).contains(u'\x1B'))
        return u"An escape character stayed in text for the terminal."_s;
    return {};
}

} // namespace gavel::fuzz

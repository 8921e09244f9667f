// SPDX-License-Identifier: MIT
#include "ui/shell/palette.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/findings/findingnames.h"
#include "ui/session/derivation.h"
#include "ui/session/remembered.h"
#include "ui/theme/painting.h"
#include "ui/theme/titles.h"
#include "ui/widgets/button.h"
#include "ui/widgets/picker.h"
#include "ui/workbench/workbench.h"

#include <QAction>

#include <mutex>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

constexpr QChar findingsOnly = u'#';
constexpr QChar filesOnly = u'@';
constexpr qsizetype mostRecentCommands = 5;

/// The files and findings of a review as lines to search. They are worded once, by the first search.
class Haystack {
public:
    Haystack(Workbench &bench, Review review) : m_bench(bench), m_review(std::move(review)) {}

    [[nodiscard]] PickerMatches search(const QString &typed, const Job &job)
    {
        std::call_once(m_worded, [this] { word(); });
        const bool files = !typed.startsWith(findingsOnly);
        const bool findings = !typed.startsWith(filesOnly);
        const FuzzyQuery query(typed.mid(files && findings ? 0 : 1));

        std::vector<Hit> hits;
        for (qsizetype index = 0; index < m_lines.size() && !job.isCancelled(); ++index) {
            const Line &line = m_lines.at(index);
            if (!(line.finding.isNull() ? files : findings))
                continue;
            if (const std::optional<FuzzyMatch> fit = query.match(line.text, line.hint))
                hits.push_back({fit->exact, fit->score, -index});
        }
        const auto shown = hits.begin() + std::min<qsizetype>(std::ssize(hits), Picker::mostShown);
        std::ranges::partial_sort(hits, shown, std::greater());

        PickerMatches matches{.count = std::ssize(hits)};
        for (const auto &[exact, score, earliness] : std::ranges::subrange(hits.begin(), shown)) {
            const Line &line = m_lines.at(-earliness);
            matches.best.append({entryFor(line), query.match(line.text, line.hint).value_or(FuzzyMatch())});
        }
        return matches;
    }

private:
    struct Line {
        QString text;
        QString hint;
        FindingId finding; ///< null for a file
        QString path;
    };
    using Hit = std::tuple<bool, int, qsizetype>;

    void word()
    {
        const Review review = std::exchange(m_review, {});
        m_lines.reserve(review.change.files.size() + review.clusters.size());
        for (const ChangedFile &file : review.change.files)
            m_lines.append({visibleText(file.path), {}, {}, file.path});
        for (const Cluster &cluster : review.clusters) {
            const FindingState &lead = leadOf(review, cluster);
            m_lines.append({visibleText(plainTitle(lead.finding.claim.title)),
                            dotted({lead.label, shortPlace(lead.finding)}),
                            lead.finding.id,
                            {}});
        }
    }

    [[nodiscard]] PickerEntry entryFor(const Line &line) const
    {
        Workbench *bench = &m_bench;
        if (line.finding.isNull())
            return {line.text, Tr::tr("file"), [bench, path = line.path] { emit bench->placeWanted({path}); }};
        return {line.text, line.hint, [bench, id = line.finding] { emit bench->findingWanted(id); }};
    }

    Workbench &m_bench;
    Review m_review;
    std::once_flag m_worded;
    QList<Line> m_lines;
};

/// Those that were run from here lately come first.
QList<PickerEntry> commandEntries(const Actions &actions)
{
    const Remembered<QStringList> recent(u"palette/recent"_s);
    const QStringList latest = recent.get();
    QList<QAction *> commands = actions.all();
    commands.removeAll(actions[u"view.palette"_s]);
    std::ranges::stable_sort(commands, std::less(), [&latest](const QAction *action) {
        const qsizetype at = latest.indexOf(action->objectName());
        return at < 0 ? latest.size() : at;
    });

    QList<PickerEntry> entries;
    for (QAction *action : std::as_const(commands)) {
        const std::optional<PageId> page = actions.spec(action).page;
        const auto run = [action, recent, latest] {
            QStringList ids = QStringList{action->objectName()} + latest;
            ids.removeDuplicates();
            recent.set(ids.mid(0, mostRecentCommands));
            action->trigger();
        };
        entries.append({action->text(),
                        dotted({action->isChecked() ? Tr::tr("on", "a switch") : QString(),
                                page ? label(*page) : QString(), keyText(action)}),
                        run, action->isEnabled()});
    }
    return entries;
}

} // namespace

void showPalette(Workbench &bench, QWidget *parent)
{
    bench.actions.refresh();
    auto *picker = new Picker(parent, Tr::tr("Type a command, a finding or a file"), commandEntries(bench.actions));
    if (bench.session.hasReview()) {
        // Freeing the lines of a big review takes longer than a frame.
        const std::shared_ptr<Haystack> haystack(new Haystack(bench, bench.review()),
                                                 [](Haystack *lines) { dispose(std::unique_ptr<Haystack>(lines)); });
        const auto running = std::make_shared<Job>();
        const auto search = [&bench, picker, haystack, running](const QString &query, const auto &answer) {
            running->cancel();
            *running = bench.errands.start([haystack, query](const Job &job) { return haystack->search(query, job); },
                                           picker, answer);
        };
        picker->setSearch(search, QString(findingsOnly) + filesOnly,
                          Tr::tr("Start with > for commands, # for findings or @ for files."));
    }
    picker->open();
}

} // namespace gavel

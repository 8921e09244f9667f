// SPDX-License-Identifier: MIT
#include "ui/shell/reviewlist.h"

#include "model/english.h"
#include "model/labels.h"
#include "model/tr.h"
#include "ui/theme/pills.h"
#include "ui/widgets/button.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/stateview.h"
#include "ui/workbench/workbench.h"

#include <QAction>
#include <QDateTime>
#include <QDir>
#include <QKeyEvent>
#include <QLocale>
#include <QMenu>
#include <QSet>

using namespace Qt::StringLiterals;

namespace gavel {
namespace {

constexpr int mostRowsInView = 7;

QString shortDirectory(const QString &directory)
{
    const QString home = QDir::homePath();
    return directory.startsWith(home + u'/') ? u'~' + directory.mid(home.size()) : directory;
}

QString ageText(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    const qint64 days = local.date().daysTo(QDate::currentDate());
    if (days == 0)
        return Tr::tr("today at %1").arg(QLocale().toString(local.time(), u"HH:mm"_s));
    if (days == 1)
        return Tr::tr("yesterday");
    return days > 0 && days < 14 ? Tr::tr("%n day(s) ago", nullptr, static_cast<int>(days))
                                 : QLocale().toString(local.date(), QLocale::ShortFormat);
}

void describe(ListItem &item, const ReviewOverview &overview)
{
    const ReviewSummary &summary = overview.summary;
    QStringList parts;
    for (const NextStep &step : overview.waiting.mid(0, 2))
        parts.append(label(step));
    item.subtitle = dotted(parts << ageText(summary.lastAct) << item.subtitle);
    item.lead = overview.waiting.isEmpty() ? Pill{{}, Tone::Neutral, Mark::Ring}
                                           : Pill{Tr::tr("Waiting for you"), Tone::Person, Mark::Diamond};
    item.pills = {summary.closed ? Pill{Tr::tr("closed")} : pillFor(summary.verdict)};
    item.dimmed = summary.closed;
}

} // namespace

ReviewList::ReviewList(Workbench &bench)
    : m_bench(bench), m_model(new PlainItemModel(this)), m_list(new ItemList(m_model, Tr::tr("Recent reviews"))),
      m_remove(new Button(Tr::tr("Remove from the list"), ButtonKind::Link,
                          [this] {
                              if (m_list->currentIndex().isValid())
                                  forget(m_rows.value(m_list->currentIndex().row()));
                          })),
      m_state(new StateView(boxed(column(
          {new Strip(padded(row({m_list}), 0, 1), Tone::Background, Qt::TopEdge), row({spring(), m_remove}), spring()},
          4))))
{
    m_remove->setDetail(keyText(QKeySequence(Qt::Key_Delete)));
    setLayout(column({m_state}));
    setFocusProxy(m_list);
    connect(m_list, &ItemList::clicked, this, [this](const QModelIndex &index) { open(index.row()); });
    connect(m_list, &ItemList::activated, this, [this](const QModelIndex &index) { open(index.row()); });
    // A click opens a row, so the mouse needs another way to choose one for removing.
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](const QPoint &place) {
        if (!m_list->currentIndex().isValid())
            return;
        auto *menu = new QMenu(this);
        connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
        menu->addAction(m_remove->text(), this,
                        [this, row = m_rows.value(m_list->currentIndex().row())] { forget(row); });
        menu->popup(m_list->viewport()->mapToGlobal(place));
    });
    connect(&bench.session, &Session::reviewChanged, this, &ReviewList::poll);
    connect(&m_poll, &QTimer::timeout, this, &ReviewList::poll);
    connect(&m_patience, &QTimer::timeout, this, &ReviewList::showRows);
    m_patience.setSingleShot(true);
}

void ReviewList::step(int rows)
{
    m_list->step(rows);
}

void ReviewList::showEvent(QShowEvent *)
{
    m_poll.start(1500);
    m_patience.start(100);
    poll();
    if (m_watched.isEmpty())
        showRows();
}

void ReviewList::hideEvent(QHideEvent *)
{
    m_poll.stop();
    for (const Watched &watched : std::as_const(m_watched)) {
        if (watched.reading)
            watched.reading->cancel();
    }
}

void ReviewList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Delete && !event->isAutoRepeat())
        m_remove->click();
    else
        QWidget::keyPressEvent(event);
}

void ReviewList::poll()
{
    if (!isVisible())
        return;
    m_recent = preferences::recentReviews();
    QMap<QString, QStringList> wanted;
    if (m_bench.session.isOpen())
        wanted.insert(m_bench.session.location().workTree, {});
    for (const preferences::RecentReview &review : std::as_const(m_recent))
        wanted[review.directory].append(review.name);

    m_watched.removeIf([&wanted](const auto &entry) { return !wanted.contains(entry.key()); });
    for (const auto &[directory, names] : wanted.asKeyValueRange()) {
        Watched &watched = m_watched[directory];
        if (watched.reading)
            continue;
        if (watched.survey.directory.isEmpty() || watched.survey.wanted != names)
            watched.survey.storeDirectory.clear();
        watched.survey.directory = directory;
        watched.survey.wanted = names;
        watched.reading = Job();
        // The session has its review at hand, so nobody else need replay that.
        if (directory == m_bench.session.location().workTree && !m_bench.session.isBusy())
            m_bench.session.ask(&noteOverview, this,
                                [this, folder = directory](const Result<void> &) { read(folder); });
        else
            read(directory);
    }
}

void ReviewList::read(const QString &directory)
{
    if (!m_watched.contains(directory))
        return;
    const auto look = [last = m_watched[directory].survey](const Job &job) {
        Survey survey = resurvey(last, job);
        return job.isCancelled() ? std::nullopt : std::optional(std::move(survey));
    };
    m_watched[directory].reading =
        m_bench.errands.start(look, this, [this, directory](const std::optional<Survey> &survey) {
            if (!m_watched.contains(directory))
                return;
            Watched &watched = m_watched[directory];
            watched = {survey.value_or(watched.survey), watched.isRead || survey, {}};
            if (!m_patience.isActive() || std::ranges::all_of(m_watched, &Watched::isRead))
                showRows();
        });
}

ReviewList::Row ReviewList::rowFor(const preferences::RecentReview &review) const
{
    const Watched watched = m_watched.value(review.directory);
    const Survey &survey = watched.survey;
    Row row{.review = review,
            .item = {.key = review.directory + u'\n' + review.name,
                     .lead = {{}, Tone::Neutral, Mark::Ring},
                     .title = dotted({QDir(review.directory).dirName(), review.name}),
                     .subtitle = shortDirectory(review.directory)}};
    const auto troubled = [&row](const QString &what, Tone tone, const Error &error) {
        row.trouble = error;
        row.item.lead = {what, tone, Mark::Cross};
        row.item.pills = {{what, tone}};
    };
    const auto found =
        std::ranges::find(survey.reviews, review.name, [](const ReviewOverview &each) { return each.summary.name; });
    if (!watched.isRead) {
        row.item.pills = {{Tr::tr("Reading…")}};
    } else if (survey.isMissing) {
        troubled(Tr::tr("Folder is missing"), Tone::Warning,
                 {Tr::tr("The folder %1 is missing.").arg(review.directory),
                  Tr::tr("If it was moved, open it in its new place: its reviews are inside it.")});
    } else if (survey.error) {
        troubled(Tr::tr("Cannot be read"), Tone::Bad, *survey.error);
    } else if (found == survey.reviews.end()) {
        troubled(Tr::tr("Review is gone"), Tone::Warning,
                 {Tr::tr("%1 no longer has a review named %2.").arg(review.directory, review.name), {}});
    } else {
        row.overview = *found;
        describe(row.item, *found);
    }
    return row;
}

QList<ReviewList::Row> ReviewList::rows() const
{
    QList<Row> found;
    QSet<std::pair<QString, QString>> listed; // the work trees of one repository share its reviews
    for (const preferences::RecentReview &review : m_recent) {
        found.append(rowFor(review));
        listed.insert({m_watched.value(review.directory).survey.storeDirectory, review.name});
    }
    for (const Watched &watched : m_watched) {
        const Survey &survey = watched.survey;
        for (const ReviewOverview &overview : survey.reviews) {
            const preferences::RecentReview review{survey.directory, overview.summary.name};
            const bool matters = !overview.waiting.isEmpty() || survey.directory == m_bench.session.location().workTree;
            if (!matters || listed.contains({survey.storeDirectory, review.name})
                || preferences::isForgotten(review, overview.summary.lastAct))
                continue;
            found.append(rowFor(review));
            listed.insert({survey.storeDirectory, review.name});
        }
    }
    const auto others = std::ranges::stable_partition(found, &Row::waits);
    if (!others.empty())
        others.front().item.heading = Tr::tr("Recent reviews");
    if (!found.isEmpty() && found.first().waits())
        found.first().item.heading = Tr::tr("Waiting for you");
    return found;
}

void ReviewList::showRows()
{
    m_patience.stop();
    m_rows = rows();
    QList<ListItem> items;
    QStringList said;
    for (const Row &row : std::as_const(m_rows)) {
        items.append(row.item);
        said << row.item.key << row.item.heading << row.item.subtitle << row.item.pills.value(0).text;
    }
    if (std::exchange(m_shown, said) == said)
        return;

    m_list->keepingPlace([&] { m_model->setItems(items); });
    if (items.isEmpty())
        return m_state->showEmpty(
            Tr::tr("No reviews yet"),
            Tr::tr("Open a repository to begin, or try the demo. It needs no account, key or network."));
    int height = 2 * m_list->frameWidth();
    for (int index = 0; index < std::min<int>(items.size(), mostRowsInView); ++index)
        height += m_list->sizeHintForRow(index);
    m_list->setFixedHeight(height);
    if (!m_list->currentIndex().isValid())
        m_list->selectKey(items.first().key);
    m_state->showContent();
}

void ReviewList::open(int index)
{
    const Row row = m_rows.value(index);
    Session &session = m_bench.session;
    if (row.trouble) {
        emit m_bench.announced({localised(row.trouble->message), localised(row.trouble->remedy), row.item.lead.tone,
                                Tr::tr("Remove from the list"), [this, row] { forget(row); }});
    } else if (session.hasReview()
               && row.review == preferences::RecentReview{session.location().workTree, session.selectedName()}) {
        m_bench.actions[u"go.review"_s]->trigger();
    } else if (!session.isOpening() && !m_bench.stillWorking()) {
        session.open(row.review.directory, row.review.name);
    }
}

void ReviewList::forget(const Row &row)
{
    preferences::forgetReview(row.review, row.overview ? row.overview->summary.lastAct : QDateTime());
    poll();
    showRows();
}

} // namespace gavel

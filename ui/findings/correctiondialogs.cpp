// SPDX-License-Identifier: MIT
#include "ui/findings/correctiondialogs.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/lookup.h"

#include "ui/findings/findingviews.h"
#include "ui/session/actdialog.h"
#include "ui/session/workbench.h"
#include "ui/theme/titles.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include "workflow/gatekeeper/corrections.h"
#include "workflow/intake/originals.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTextBlock>

namespace gavel {
namespace {

QString rangeText(const Anchor &place)
{
    const QString start = placeText(place.path, place.line);
    return place.endLine > place.line ? start + u'-' + QString::number(place.endLine) : start;
}

QLineEdit *placeInput(const Anchor &place)
{
    QLineEdit *input = lineInput(Tr::tr("Place"), u"src/app.py:12-15"_s);
    input->setText(rangeText(place));
    return input;
}

/// Text cannot say which side is meant, so the selected lines count for as long as it still names them.
Anchor placeIn(const QLineEdit *input, const Anchor &selected)
{
    return input->text() == rangeText(selected) ? selected : parseAnchor(input->text());
}

/// A text box lays out all that it holds, so a huge report is shown only around its finding.
QPlainTextEdit *reportBox(const OriginalReport &original, int height)
{
    constexpr int linesAround = 2000;
    const int first = std::max(0, original.line - 1 - linesAround);
    QPlainTextEdit *box = outputBox(Tr::tr("Original report"),
                                    original.text.section(u'\n', first, first + 2 * linesAround).remove(u'\r'));
    box->setFixedHeight(height);
    if (original.line > 0) {
        QTextEdit::ExtraSelection marked{QTextCursor(box->document()->findBlockByNumber(original.line - 1 - first)),
                                         {}};
        marked.format.setBackground(colour(Tone::Selection));
        marked.format.setProperty(QTextFormat::FullWidthSelection, true);
        box->setExtraSelections({marked});
        box->setTextCursor(marked.cursor);
        QTimer::singleShot(0, box, &QPlainTextEdit::centerCursor);
    }
    return box;
}

void showReport(QWidget *parent, const OriginalReport &original)
{
    auto *sheet = new Sheet(parent, Tr::tr("The report as it came in"), 900);
    sheet->setBody(
        column({note(placeText(original.origin, original.line)), reportBox(original, sheet->roomForBody() * 2 / 3)}));
    sheet->openWithCloseButton();
}

} // namespace

void addOwnFinding(Workbench &bench, QWidget *parent, const Anchor &place)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Add a finding of your own"), Tr::tr("Add the finding"));
    QLineEdit *title = lineInput(Tr::tr("Title"), Tr::tr("What is wrong, in a line"));
    QLineEdit *where = placeInput(place);
    auto *body = new TextBox(Tr::tr("Details"), Tr::tr("More about it, if you like"), 4);
    auto *severity = new QComboBox;
    severity->setAccessibleName(Tr::tr("Severity"));
    for (const Severity level : {Severity::Info, Severity::Minor, Severity::Major, Severity::Critical})
        severity->addItem(label(level));
    severity->setCurrentIndex(static_cast<int>(Severity::Major));
    dialog->setBody(column({title, row({{where, 1}, severity}), body}));
    dialog->submitOnEnter();
    dialog->onSubmit([=, &bench] {
        const OwnFinding own{placeIn(where, place), title->text(), body->text(),
                             static_cast<Severity>(severity->currentIndex())};
        dialog->run(
            Tr::tr("Recording…"), [own](Workspace &workspace, const Job &) { return addFinding(workspace, own); },
            [&bench](const Review &) {
                const QList<HistoryItem> &history = bench.session.history();
                const auto added = std::ranges::find_if(history, &HistoryItem::undoable);
                if (added != history.end())
                    emit bench.findingWanted(added->findings.value(0));
            });
    });
    title->setFocus();
    dialog->open();
}

void correctPlace(Workbench &bench, QWidget *parent, const FindingState &state, const Anchor &place)
{
    auto *dialog = new ActDialog(bench.session, parent, Tr::tr("Correct the place of %1").arg(state.label),
                                 Tr::tr("Place it there"));
    QLineEdit *where = placeInput(place);
    dialog->setBody(
        column({titleParagraph(state.finding.claim.title, Face::Strong), where,
                note(Tr::tr("Lines that you select in the diff beforehand are filled in here. The reviewer's own "
                            "citation stays on the record, and a challenge to it is closed."))}));
    dialog->submitOnEnter();
    dialog->onSubmit([=, &bench, id = state.finding.id] {
        dialog->run(
            Tr::tr("Recording…"),
            [id, chosen = placeIn(where, place)](Workspace &workspace, const Job &) {
                return placeFinding(workspace, id, chosen);
            },
            [&bench, id](const Review &) { emit bench.findingWanted(id); });
    });
    where->setFocus();
    where->selectAll();
    dialog->open();
}

void showOriginal(Workbench &bench, QWidget *parent, const FindingId &finding)
{
    lookUp(
        bench.session, [finding](Workspace &workspace) { return originalOfFinding(workspace, finding); }, parent,
        std::bind_front(&showReport, parent));
}

void showOriginalOfReviewer(Workbench &bench, QWidget *parent, const QString &reviewer)
{
    lookUp(
        bench.session, [reviewer](Workspace &workspace) { return originalOfReviewer(workspace, reviewer); }, parent,
        std::bind_front(&showReport, parent));
}

} // namespace gavel

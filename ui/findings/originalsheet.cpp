// SPDX-License-Identifier: MIT
#include "ui/findings/originalsheet.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/lookup.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"
#include "workflow/intake/originals.h"

#include <QTextBlock>
#include <QTextEdit>

namespace gavel {
namespace {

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

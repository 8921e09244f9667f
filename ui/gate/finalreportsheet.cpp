// SPDX-License-Identifier: MIT
#include "ui/gate/finalreportsheet.h"

#include "model/tr.h"
#include "ui/session/derivation.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"
#include "workflow/registry/registry.h"
#include "workflow/reports/exports.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace gavel {
namespace {

/// The report has a line for each unresolved finding, so the box may get only its start.
class FinalReportText : public QObject {
public:
    FinalReportText(Workbench &bench, QPlainTextEdit *box)
        : QObject(box), m_session(bench.session), m_text(bench.errands, this, [this, box](const QString &text) {
              constexpr qsizetype mostShown = 100'000;
              m_whole = text;
              box->setPlainText(text.size() <= mostShown
                                    ? text
                                    : text.left(mostShown) + u"\n\n"_s
                                          + Tr::tr("The rest is too long to show. Copy and Save take it all."));
          })
    {
    }

    void refresh()
    {
        m_text.request(isLarge(m_session.review()),
                       [review = m_session.englishReview()] { return finalReportText(review); });
    }

    [[nodiscard]] QString whole() const
    {
        return m_text.isPending() ? finalReportText(m_session.englishReview()) : m_whole;
    }

private:
    Session &m_session;
    Derivation<QString> m_text;
    QString m_whole;
};

void saveAs(Workbench &bench, QWidget *parent, const QString &text, Label *status)
{
    const FileSuggestion start{QDir::homePath(), u"final-report.txt"_s, u"txt"_s};
    chooseWhereToSave(parent, Tr::tr("Save the final report"), start, [&bench, text, status](const QString &path) {
        bench.errands.inTurn([text, path] { return saveExport({.bytes = text.toUtf8()}, path); }, status,
                             [status, path](const Result<void> &saved) {
                                 status->setPlainText(saved ? Tr::tr("Saved as %1").arg(path) : saved.error().text());
                                 status->setTone(saved ? Tone::Muted : Tone::Bad);
                             });
    });
}

} // namespace

void showFinalReport(Workbench &bench, QWidget *parent)
{
    constexpr int tallest = 560;
    constexpr int bodyMargins = 36;
    auto *sheet = new Sheet(parent, Tr::tr("Final report"), 860);
    QPlainTextEdit *text = outputBox(Tr::tr("Final report"), {});
    text->setFixedHeight(std::min(tallest, sheet->roomForBody() - bodyMargins));
    auto *report = new FinalReportText(bench, text);
    const auto fill = [report] { report->refresh(); };
    fill();
    QObject::connect(&bench.session, &Session::reviewChanged, sheet, fill);
    sheet->setBody(column({text}));

    auto *status = new Label({}, Face::Small, Tone::Muted);
    sheet->buttons()->insertWidget(0, status);
    sheet->offer(bench.actions[u"review.record-decision"_s]);
    const auto copy = [report, status] {
        QGuiApplication::clipboard()->setText(report->whole());
        status->setPlainText(Tr::tr("Copied"));
        status->setTone(Tone::Muted);
    };
    append(sheet->buttons(), {new Button(Tr::tr("Copy"), ButtonKind::Plain, copy),
                              new Button(Tr::tr("Save…"), ButtonKind::Plain, [&bench, sheet, report, status] {
                                  saveAs(bench, sheet, report->whole(), status);
                              })});
    sheet->openWithCloseButton();
}

} // namespace gavel

// SPDX-License-Identifier: MIT
#include "ui/reports/exportsheet.h"

#include "model/labels.h"
#include "model/text.h"
#include "model/tr.h"
#include "ui/session/remembered.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/sheet.h"
#include "ui/workbench/workbench.h"
#include "workflow/reports/exports.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QGuiApplication>

namespace gavel {
namespace {

Remembered<ExportFormat> lastFormat()
{
    return Remembered<ExportFormat>(u"export/format"_s, ExportFormat::Html);
}

Remembered<QString> lastFolder()
{
    return Remembered<QString>(u"export/folder"_s, QDir::homePath());
}

struct Offer {
    ExportFormat format = ExportFormat::Html;
    QString name;
    QString use;
    QString persona; ///< of a critique
};

QList<Offer> offersOf(const Review &review)
{
    QList<Offer> offers{
        {ExportFormat::Html, Tr::tr("HTML page"), Tr::tr("The validation report in one file, to send or print")},
        {ExportFormat::Markdown, Tr::tr("Markdown"), Tr::tr("The same report, for a pull request or a wiki")},
        {ExportFormat::Sarif, Tr::tr("SARIF"), Tr::tr("The findings that stand, for GitHub and editors")},
        {ExportFormat::CodeQuality, Tr::tr("Code Quality"), Tr::tr("The findings that stand, for GitLab")}};
    for (const QString &persona : personasWithCritique(review))
        offers.append({ExportFormat::Critique, Tr::tr("Critique by %1").arg(visibleText(persona)),
                       Tr::tr("Its objections and outcome, for the document's author"), persona});
    return offers;
}

class ExportSheet : public Sheet {
public:
    ExportSheet(Workbench &bench, QWidget *parent)
        : Sheet(parent, Tr::tr("Export the review")), m_bench(bench), m_error(paragraph({}, Face::Body, Tone::Bad))
    {
        const QList<Offer> offers = offersOf(bench.review());
        const auto last = std::ranges::find(offers, lastFormat().get(), &Offer::format);
        m_chosen = last == offers.end() ? offers.first() : *last;
        auto *choices = new QGridLayout;
        choices->setSpacing(8);
        Button *chosen = nullptr;
        for (const Offer &offer : offers) {
            auto *choice = new Button(offer.name, ButtonKind::Choice);
            choice->setDetail(offer.use);
            choice->setAutoDefault(false);
            choice->setAutoExclusive(true);
            choice->setChecked(offer.name == m_chosen.name);
            connect(choice, &Button::toggled, this, [this, offer](bool on) { m_chosen = on ? offer : m_chosen; });
            chosen = choice->isChecked() ? choice : chosen;
            choices->addWidget(choice, choices->count() / 2, choices->count() % 2);
        }
        choices->setColumnStretch(0, 1);
        choices->setColumnStretch(1, 1);
        QBoxLayout *body = column({choices}, 12);
        if (const ReadinessState state = bench.review().readiness.state; state != ReadinessState::Ready)
            append(body, {paragraph(Tr::tr("%1: a report exported now says so at its top.").arg(label(state)),
                                    Face::Body, Tone::Warning)});
        append(body, {m_error});
        setBody(body);
        m_error->hide();

        auto *saving = new Button(Tr::tr("Save…"), ButtonKind::Primary, [this] { chooseTarget(); });
        append(buttons(), {new Button(Tr::tr("Cancel"), ButtonKind::Plain, [this] { reject(); }),
                           new Button(Tr::tr("Copy"), ButtonKind::Plain, [this] { copy(); }), saving});
        saving->setDefault(true);
        if (chosen)
            chosen->setFocus();
    }

private:
    void copy()
    {
        m_bench.session.act(
            Tr::tr("Exporting the review…"),
            [chosen = m_chosen](Workspace &workspace, const Job &) {
                return exportReview(workspace, chosen.format, chosen.persona);
            },
            this,
            [this](const Result<Export> &exported) {
                if (exported)
                    QGuiApplication::clipboard()->setText(QString::fromUtf8(exported->bytes));
                finish(exported, Tr::tr("Copied the export"));
            });
    }

    /// Not into the work tree by default, where the file would join the change under review.
    void chooseTarget()
    {
        const QString name = exportFileName(m_bench.review().name, m_chosen.format);
        chooseWhereToSave(this, windowTitle(), {lastFolder().get(), name, QFileInfo(name).suffix()},
                          [this](const QString &path) { save(path); });
    }

    void save(const QString &path)
    {
        m_bench.session.act(
            Tr::tr("Exporting the review…"),
            [chosen = m_chosen, path](Workspace &workspace, const Job &job) -> Result<Export> {
                GAVEL_LET(Export exported, exportReview(workspace, chosen.format, chosen.persona));
                if (job.isCancelled())
                    return fail(Tr::tr("Cancelled."));
                GAVEL_TRY(saveExport(exported, path));
                return exported;
            },
            this,
            [this, path](const Result<Export> &exported) {
                if (exported)
                    lastFolder().set(QFileInfo(path).path());
                finish(exported, Tr::tr("Saved %1").arg(path));
            });
    }

    void finish(const Result<Export> &exported, const QString &done)
    {
        if (!exported) {
            m_error->setPlainText(exported.error().text());
            m_error->show();
            return;
        }
        lastFormat().set(m_chosen.format);
        if (exported->notes.isEmpty())
            emit m_bench.noticed(done);
        else
            emit m_bench.reported(done, exported->notes.join(u' '));
        accept();
    }

    Workbench &m_bench;
    Label *m_error;
    Offer m_chosen;
};

} // namespace

void showExport(Workbench &bench, QWidget *parent)
{
    (new ExportSheet(bench, parent))->open();
}

} // namespace gavel

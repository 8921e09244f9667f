// SPDX-License-Identifier: MIT
#include "ui/shell/changedialog.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/intake/reportsources.h"
#include "ui/loop/modefields.h"
#include "ui/widgets/button.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/filedrops.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "workflow/intake/intake.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace gavel {
namespace {

QComboBox *revisionBox(const QString &name, const QStringList &offered, const QString &current)
{
    auto *box = new QComboBox;
    box->setAccessibleName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->addItems(offered);
    if (!current.isEmpty())
        box->setCurrentText(current);
    return box;
}

QBoxLayout *withBrowseButton(QLineEdit *path)
{
    const auto browse = [path] {
        chooseFile(path->window(), path->accessibleName(), [path](const QString &chosen) { path->setText(chosen); });
    };
    return row({{path, 1}, new Button(Tr::tr("Choose…"), ButtonKind::Link, browse)});
}

} // namespace

ChangeDialog::ChangeDialog(Session &session, QWidget *parent, const ChangeChoices &choices)
    : ActDialog(session, parent, Tr::tr("Review a change in %1").arg(session.location().name()),
                Tr::tr("Start the review"), 640),
      m_choice(new QButtonGroup(this)), m_summary(note({})), m_name(lineInput(Tr::tr("Name"))), m_mode(gatingInput()),
      m_reportNames(note({})),
      m_clearReports(new Button(Tr::tr("Clear"), ButtonKind::Link, [this] { setReports({}); })),
      m_usePolicy(new QCheckBox(Tr::tr("The target has no policy. Use this one from the work tree:"))),
      m_thenPanel(new QCheckBox(Tr::tr("Then choose a model panel to review it"))), m_analyserGrid(new QGridLayout),
      m_policyText(outputBox(Tr::tr("Policy"), {}))
{
    setAcceptDrops(true);
    m_summary->setAccessibleDescription(Tr::tr("Size of the change"));
    m_policyText->setFixedHeight(7 * lineHeight(Face::SmallCode));
    m_usePolicy->hide();
    m_policyText->hide();
    QLayout *change = changeFields(choices);
    auto *add = new Button(Tr::tr("Add reports…"), ButtonKind::Plain, [this] {
        chooseFiles(this, Tr::tr("Add reports"), m_session.location().workTree,
                    [this](const QStringList &paths) { setReports(m_reports + paths); });
    });
    auto *nameLabel = new Label(Tr::tr("Name"));
    setBody(column(
        {change, m_summary, row({nameLabel, {m_name, 1}, new Label(m_mode->accessibleName()), {m_mode, 1}}, 12),
         row({add, {m_reportNames, 1}, m_clearReports}, 12), m_analyserGrid, m_thenPanel, m_usePolicy, m_policyText},
        10));
    m_reportNames->setAlignment(Qt::AlignVCenter);
    setReports({});
    m_choice->checkedButton()->setFocus();
    submitOnEnter();
    onSubmit([this] { start(); });

    m_typing.setSingleShot(true);
    m_typing.setInterval(250);
    connect(&m_typing, &QTimer::timeout, this, &ChangeDialog::preview);
    connect(m_choice, &QButtonGroup::idToggled, this, [this] {
        showPreview(fail({}));
        m_typing.start();
    });
    session.ask(
        [](Workspace &workspace) -> Result<QList<ReadyAnalyser>> {
            return installedAnalysers(workspace.location().workTree);
        },
        this, session.orBanner([this](const QList<ReadyAnalyser> &analysers) { offerAnalysers(analysers); }));
    preview();
}

bool ChangeDialog::wantsPanel() const
{
    return m_thenPanel->isChecked();
}

void ChangeDialog::offerAnalysers(const QList<ReadyAnalyser> &analysers)
{
    constexpr int columns = 3;
    m_analyserGrid->setVerticalSpacing(10);
    for (const ReadyAnalyser &analyser : analysers) {
        QCheckBox *box = tickBox(Tr::tr("Run %1").arg(analyser.title),
                                 m_session.review().settings.analysers.contains(analyser.name));
        box->setEnabled(analyser.obstacle.isEmpty() || box->isChecked());
        box->setToolTip(
            plainTip((analyser.obstacle.isEmpty() ? analyser.note : analyser.obstacle) + u'\n' + analyser.path));
        const int index = m_analysers.size();
        m_analyserGrid->addWidget(box, index / columns, index % columns);
        m_analysers.insert(analyser.name, box);
    }
    for (int column = 0; column < columns; ++column)
        m_analyserGrid->setColumnStretch(column, 1);
}

QLayout *ChangeDialog::changeFields(const ChangeChoices &choices)
{
    const ChangeSpec &suggested = choices.suggested;
    const bool isRange = suggested.kind == ChangeKind::Range;
    QStringList commits;
    for (const CommitSummary &commit : choices.recentCommits)
        commits.append(commit.id.brief() + u' ' + visibleText(commit.subject));
    m_head = revisionBox(Tr::tr("Branch"), choices.branches, isRange ? suggested.head : choices.currentBranch);
    m_target = revisionBox(Tr::tr("Base"), choices.branches, isRange ? suggested.target : choices.defaultBranch);
    m_range = lineInput(Tr::tr("Range"), u"v1.2..HEAD"_s);
    m_commit = revisionBox(Tr::tr("Commit"), commits, {});
    m_commit->lineEdit()->setCursorPosition(0);
    m_patch = lineInput(Tr::tr("Patch file"));
    m_document = lineInput(Tr::tr("Document"));
    if (suggested.kind == ChangeKind::Patch || suggested.kind == ChangeKind::Document)
        (suggested.kind == ChangeKind::Patch ? m_patch : m_document)->setText(suggested.head);

    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(6);
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(1, 1);
    const auto add = [&](Choice choice, const QString &text, QBoxLayout *fields,
                         const QList<QLineEdit *> &inputs = {}) {
        auto *radio = new QRadioButton(text);
        m_choice->addButton(radio, static_cast<int>(choice));
        grid->addWidget(radio, static_cast<int>(choice), 0);
        grid->addLayout(fields, static_cast<int>(choice), 1);
        grid->setRowMinimumHeight(static_cast<int>(choice), controlHeight() - 4);
        for (QLineEdit *input : inputs) {
            connect(input, &QLineEdit::textChanged, this, [this, radio] {
                radio->setChecked(true);
                m_typing.start();
            });
        }
    };
    const auto remark = [](const QString &text) { return row({new Label(text, Face::Small, Tone::Muted)}); };
    add(Choice::Branch, Tr::tr("A branch"),
        row({{m_head, 1}, new Label(Tr::tr("into"), Face::Body, Tone::Muted), {m_target, 1}}),
        {m_head->lineEdit(), m_target->lineEdit()});
    add(Choice::Range, Tr::tr("A range"), row({m_range}), {m_range});
    add(Choice::Commit, Tr::tr("One commit"), row({m_commit}), {m_commit->lineEdit()});
    add(Choice::Uncommitted, Tr::tr("Uncommitted work"),
        remark(choices.hasUncommittedWork ? Tr::tr("The work tree, with untracked files and this branch's commits")
                                          : Tr::tr("Nothing is uncommitted")));
    add(Choice::Staged, Tr::tr("Staged work"),
        remark(choices.hasStagedWork ? Tr::tr("What the next commit would hold") : Tr::tr("Nothing is staged")));
    add(Choice::Codebase, Tr::tr("The whole codebase"), remark(Tr::tr("Every file, as if it were new")));

    add(Choice::Patch, Tr::tr("A patch file"), withBrowseButton(m_patch), {m_patch});
    add(Choice::Document, Tr::tr("One document"), withBrowseButton(m_document), {m_document});

    const QMap<ChangeKind, Choice> byKind{
        {ChangeKind::Patch, Choice::Patch},          {ChangeKind::Document, Choice::Document},
        {ChangeKind::WorkTree, Choice::Uncommitted}, {ChangeKind::Staged, Choice::Staged},
        {ChangeKind::Range, Choice::Branch},         {ChangeKind::Commit, Choice::Commit},
        {ChangeKind::Codebase, Choice::Codebase}};
    m_choice->button(static_cast<int>(byKind[suggested.kind]))->setChecked(true);
    return grid;
}

ChangeSpec ChangeDialog::chosenChange() const
{
    const auto inWorkTree = [this](const QLineEdit *path) {
        return path->text().isEmpty() ? QString() : QDir(m_session.location().workTree).absoluteFilePath(path->text());
    };
    switch (static_cast<Choice>(m_choice->checkedId())) {
    case Choice::Branch: return {ChangeKind::Range, m_target->currentText().trimmed(), m_head->currentText().trimmed()};
    case Choice::Range: return parseRange(m_range->text().trimmed());
    case Choice::Commit:
        return {.kind = ChangeKind::Commit, .head = m_commit->currentText().trimmed().section(u' ', 0, 0)};
    case Choice::Staged: return {ChangeKind::Staged};
    case Choice::Codebase: return {ChangeKind::Codebase};
    case Choice::Patch: return {.kind = ChangeKind::Patch, .head = inWorkTree(m_patch)};
    case Choice::Document: return {.kind = ChangeKind::Document, .head = inWorkTree(m_document)};
    case Choice::Uncommitted: break;
    }
    return {ChangeKind::WorkTree};
}

void ChangeDialog::preview()
{
    const ChangeSpec change = chosenChange();
    m_summary->setTone(Tone::Muted);
    m_summary->setPlainText(Tr::tr("Measuring the change…"));
    m_session.ask([change](Workspace &workspace) { return previewChange(workspace, change); }, this,
                  [this, change](const Result<ChangePreview> &found) {
                      if (change == chosenChange())
                          showPreview(found);
                  });
}

void ChangeDialog::showPreview(const Result<ChangePreview> &preview)
{
    m_summary->setTone(preview ? Tone::Text : Tone::Bad);
    m_summary->setPlainText(
        preview ? Tr::tr("%n file(s), +%1 −%2", nullptr, preview->files).arg(preview->added).arg(preview->removed)
                : preview.error().text());
    m_name->setPlaceholderText(preview ? preview->suggestedName : QString());
    m_offer = preview ? preview->policyOffer : std::nullopt;
    m_usePolicy->setVisible(m_offer.has_value());
    m_policyText->setVisible(m_offer.has_value());
    m_policyText->setPlainText(m_offer ? visibleText(m_offer->text) : QString());
}

void ChangeDialog::addReports(const QStringList &paths)
{
    chooseAmong(m_session, this, paths, [this](const QStringList &chosen) { setReports(m_reports + chosen); });
}

void ChangeDialog::setReports(const QStringList &paths)
{
    m_reports = paths;
    m_reports.removeDuplicates();
    QStringList names;
    for (const QString &path : std::as_const(m_reports))
        names.append(QFileInfo(path).fileName());
    m_reportNames->setTone(names.isEmpty() ? Tone::Muted : Tone::Text);
    m_reportNames->setPlainText(names.isEmpty() ? Tr::tr("Drop files or a folder here, or add them later.")
                                                : names.join(u", "_s));
    m_clearReports->setVisible(!names.isEmpty());
}

void ChangeDialog::dragEnterEvent(QDragEnterEvent *event)
{
    acceptFileDrag(event);
}

void ChangeDialog::dropEvent(QDropEvent *event)
{
    acceptFileDrag(event);
    addReports(droppedFiles(event));
}

void ChangeDialog::start()
{
    QStringList analysers = m_analysers.keys();
    analysers.removeIf([this](const QString &name) { return !m_analysers[name]->isChecked(); });
    const ReviewRequest request{.change = chosenChange(),
                                .reports = reportFiles(m_reports),
                                .modes = modesIn({m_mode}),
                                .policyFile = m_offer && m_usePolicy->isChecked() ? m_offer->path : QString(),
                                .analysers = m_analysers.isEmpty() ? std::nullopt : std::optional(analysers)};
    run(Tr::tr("Reviewing…"), [request, name = m_name->text().trimmed()](Workspace &workspace, const Job &job) {
        return runReviewNamed(workspace, name, request, job);
    });
}

} // namespace gavel

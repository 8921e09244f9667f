// SPDX-License-Identifier: MIT
#include "ui/findings/editor.h"

#include "model/labels.h"
#include "model/tr.h"
#include "ui/session/remembered.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/workbench/workbench.h"
#include "workflow/triage/editing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace gavel {
namespace {

Remembered<QString> rememberedCommand()
{
    return Remembered<QString>(u"editor/command"_s);
}

Remembered<bool> rememberedTerminal()
{
    return Remembered<bool>(u"editor/terminal"_s, false);
}

EditorSetting chosenEditor()
{
    return {rememberedCommand().get(), rememberedTerminal().get()};
}

struct Opening {
    Result<WorkTreePlace> place;
    Result<void> started;
};

class EditorPage : public QWidget {
public:
    EditorPage()
        : m_preset(choiceInput(Tr::tr("Editor"))), m_command(lineInput(Tr::tr("Command"))),
          m_terminal(tickBox(Tr::tr("It runs in a terminal"))), m_preview(paragraph({}, Face::Small))
    {
        m_preset->addItem(Tr::tr("Automatic"));
        for (const EditorPreset &preset : editorPresets())
            m_preset->addItem(isInstalled(preset, m_environment) ? Tr::tr("%1 (installed)").arg(preset.name)
                                                                 : preset.name);
        m_preset->addItem(Tr::tr("Another command"));
        m_command->setPlaceholderText(Tr::tr("VISUAL, else EDITOR, else an editor that is installed"));
        auto *form = new Form;
        form->add(m_preset);
        form->add(m_command);
        setLayout(column({form, m_terminal,
                          note(Tr::tr("%1, %2 and %3 are filled in. No shell reads the command; put double quotes "
                                      "around a part that has spaces.")
                                   .arg(u"{file}"_s, u"{line}"_s, u"{folder}"_s)),
                          m_preview, spring()},
                         12));
        fill(chosenEditor());
        connect(m_preset, &QComboBox::activated, this, &EditorPage::choose);
        connect(m_command, &QLineEdit::textEdited, this, &EditorPage::save);
        connect(m_terminal, &QCheckBox::clicked, this, &EditorPage::save);
    }

private:
    void choose(int index)
    {
        if (index > editorPresets().size())
            return m_command->setFocus();
        fill(index == 0 ? EditorSetting() : settingFor(editorPresets().at(index - 1), m_environment));
        save();
    }

    void fill(const EditorSetting &setting)
    {
        m_command->setText(setting.command);
        m_terminal->setChecked(setting.inTerminal);
        describe(setting);
    }

    void save()
    {
        const EditorSetting setting{m_command->text().trimmed(), m_terminal->isChecked()};
        rememberedCommand().set(setting.command);
        rememberedTerminal().set(setting.inTerminal);
        describe(setting);
    }

    void describe(const EditorSetting &setting)
    {
        const QList<EditorPreset> &presets = editorPresets();
        const auto preset = std::ranges::find_if(presets, [&](const EditorPreset &one) {
            return one.programs.contains(setting.command.section(u' ', 0, 0))
                   && one.arguments == setting.command.section(u' ', 1);
        });
        m_preset->setCurrentIndex(setting.command.isEmpty() ? 0 : static_cast<int>(preset - presets.begin()) + 1);
        m_terminal->setEnabled(!setting.command.isEmpty());
        const Result<QStringList> argv =
            editorCommand(setting, {u"/project"_s, u"/project/main.c"_s, 42}, m_environment);
        m_preview->setTone(argv ? Tone::Text : Tone::Bad);
        m_preview->setPlainText(argv ? Tr::tr("For line 42 of a file, Gavel runs: %1").arg(commandText(*argv))
                                     : argv.error().text());
    }

    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QComboBox *m_preset;
    QLineEdit *m_command;
    QCheckBox *m_terminal;
    Label *m_preview;
};

} // namespace

void editPlace(Workbench &bench, const Anchor &place)
{
    const auto open = [place, setting = chosenEditor(), location = bench.session.location(),
                       review = bench.review()](const Job &) {
        Opening opening{findInWorkTree(location, review, place), {}};
        if (opening.place)
            opening.started = openInEditor(setting, opening.place->target);
        return opening;
    };
    bench.errands.start(open, &bench, [&bench, place](const Opening &opening) {
        if (!opening.place) {
            const Error &error = opening.place.error();
            emit bench.announced({error.message, error.remedy, Tone::Warning});
        } else if (!opening.started) {
            const Error &error = opening.started.error();
            emit bench.announced({error.message, error.remedy, Tone::Bad, Tr::tr("Choose the editor…"),
                                  [&bench] { emit bench.settingsWanted(u"editor"_s); }});
        } else {
            emit bench.noticed((opening.place->lineIsGone
                                    ? Tr::tr("That line is no longer in your work tree. Opened %1, where it was.")
                                    : Tr::tr("Opened %1 in your editor."))
                                   .arg(placeText(place.path, opening.place->target.line)));
        }
    });
}

QWidget *editorSettings()
{
    return new EditorPage;
}

} // namespace gavel

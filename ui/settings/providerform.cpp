// SPDX-License-Identifier: MIT
#include "ui/settings/providerform.h"

#include "model/tr.h"
#include "ui/widgets/button.h"
#include "ui/widgets/form.h"
#include "ui/widgets/inputs.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace gavel {
namespace {

QLineEdit *textInput(const QString &name, const QString &text, const QString &placeholder = {})
{
    QLineEdit *input = lineInput(name, placeholder);
    input->setText(text);
    return input;
}

Label *unit(const QString &text)
{
    return new Label(text, Face::Small, Tone::Muted);
}

} // namespace

ProviderForm::ProviderForm(const ProviderSettings &settings, bool isNew, QLayout *keyFields, QWidget *listButton)
    : m_start(settings), m_name(textInput(Tr::tr("Name"), settings.name)),
      m_url(textInput(Tr::tr("Address"), settings.url,
                      settings.isApi() ? QString() : Tr::tr("Only if it goes through a gateway"))),
      m_program(textInput(Tr::tr("Program"), settings.command.value(0),
                          settings.isAgentProgram() ? wireName(settings.kind) : Tr::tr("Its name or path"))),
      m_arguments(new TextBox(Tr::tr("Arguments"), Tr::tr("One on each line. No shell reads them."), 2)),
      m_model(choiceInput(Tr::tr("Model"))),
      m_keyVariable(textInput(Tr::tr("Key variable"), settings.keyVariable,
                              Tr::tr("An environment variable that may hold the key"))),
      m_effort(textInput(Tr::tr("Effort"), settings.effort, Tr::tr("Sent only if set"))),
      m_apiVersion(textInput(Tr::tr("API version"), settings.apiVersion, Tr::tr("Only if a gateway needs another"))),
      m_tools(tickBox(Tr::tr("The model may read, search and list the reviewed snapshot"), settings.tools)),
      m_jsonMode(choiceInput(Tr::tr("Ask for JSON"))), m_limitField(choiceInput(Tr::tr("Limit field")))
{
    const std::optional<Prices> &prices = settings.prices;
    m_inputPrice = numberInput(Tr::tr("Input price"), prices ? std::optional(prices->input) : std::nullopt);
    m_outputPrice = numberInput(Tr::tr("Output price"), prices ? std::optional(prices->output) : std::nullopt);
    m_cacheReadPrice = numberInput(Tr::tr("Cache read price"), prices ? prices->cacheRead : std::nullopt);
    m_cacheWritePrice = numberInput(Tr::tr("Cache write price"), prices ? prices->cacheWrite : std::nullopt);

    // Its key and its roles go by its name.
    m_name->setEnabled(isNew);
    m_arguments->setPlainText(settings.command.mid(1).join(u'\n'));
    m_model->setEditable(true);
    m_model->setCurrentText(settings.model);
    m_model->lineEdit()->setPlaceholderText(settings.isApi() ? Tr::tr("Type its name, or list them")
                                                             : Tr::tr("The program's own choice"));
    m_jsonMode->addItems({Tr::tr("With a schema"), Tr::tr("As any JSON object"), Tr::tr("In the prompt alone")});
    m_jsonMode->setCurrentIndex(static_cast<int>(settings.jsonMode));
    m_limitField->addItems(allWireNames<TokenLimitField>());
    m_limitField->setCurrentIndex(static_cast<int>(settings.tokenLimitField));

    Form *main = mainFields(keyFields, listButton);
    QWidget *further = boxed(furtherFields());
    further->hide();
    auto *unfold = new Button(Tr::tr("Limits and more"), ButtonKind::Link);
    connect(unfold, &Button::clicked, this, [unfold, further] {
        further->show();
        unfold->hide();
    });
    setLayout(column({main, unfold, further}));

    // The fields that this kind does not show still hold its values.
    for (QWidget *field : std::initializer_list<QWidget *>{m_url, m_program, m_arguments, m_effort, m_apiVersion,
                                                           m_tools, m_jsonMode, m_limitField}) {
        if (!field->parent()) {
            field->setParent(this);
            field->hide();
        }
    }
    for (const QLineEdit *input : {m_name, m_url, m_keyVariable})
        connect(input, &QLineEdit::textChanged, this, &ProviderForm::keyOwnerChanged);
    setFocusProxy(settings.kind == ProviderKind::Command ? static_cast<QWidget *>(m_program) : m_model);
}

void ProviderForm::addCommand(Form *form)
{
    form->add(m_program);
    form->add(m_arguments);
}

Form *ProviderForm::mainFields(QLayout *keyFields, QWidget *listButton)
{
    auto *form = new Form;
    form->add(m_name);
    if (m_start.isApi())
        form->add(m_url);
    if (m_start.kind == ProviderKind::Command)
        addCommand(form);
    form->add(Tr::tr("Key"), keyFields);
    form->add(Tr::tr("Model"), row({{m_model, 1}, listButton}));
    form->add(Tr::tr("Prices"),
              column({row({m_inputPrice, unit(Tr::tr("input")), m_outputPrice, unit(Tr::tr("output")), spring()}),
                      note(Tr::tr("US dollars for a million tokens. Without them, a run counts tokens alone."))},
                     4));
    return form;
}

Form *ProviderForm::furtherFields()
{
    auto *form = new Form;
    form->add(Tr::tr("Cache prices"),
              row({m_cacheReadPrice, unit(Tr::tr("read")), m_cacheWritePrice, unit(Tr::tr("write")), spring()}));
    const auto addLimit = [&](int ProviderSettings::*limit, const QString &name, const QString &meaning) {
        QLineEdit *input = numberInput(name, m_start.*limit, QString::number(ProviderSettings().*limit));
        m_limits.append({limit, input});
        form->add(name, row({input, {unit(meaning), 1}}));
    };
    addLimit(&ProviderSettings::contextTokens, Tr::tr("Context"),
             Tr::tr("tokens; a larger change is split across calls"));
    addLimit(&ProviderSettings::maxOutputTokens, Tr::tr("Longest reply"), Tr::tr("tokens"));
    addLimit(&ProviderSettings::timeoutSeconds, Tr::tr("Timeout"), Tr::tr("seconds for one call"));
    addLimit(&ProviderSettings::parallelCalls, Tr::tr("Calls at once"), {});

    if (m_start.isAgentProgram()) {
        addCommand(form);
        form->add(m_url);
    }
    form->add(m_keyVariable);
    if (m_start.kind != ProviderKind::Command)
        form->add(m_effort);
    if (m_start.isApi()) {
        form->add(Tr::tr("Tools"), row({m_tools}));
        form->add(m_jsonMode);
        form->add(m_start.kind == ProviderKind::OpenAi ? static_cast<QWidget *>(m_limitField) : m_apiVersion);
    }
    return form;
}

Result<std::optional<Prices>> ProviderForm::prices() const
{
    GAVEL_LET(const std::optional<double> input, amountIn(m_inputPrice));
    GAVEL_LET(const std::optional<double> output, amountIn(m_outputPrice));
    GAVEL_LET(const std::optional<double> cacheRead, amountIn(m_cacheReadPrice));
    GAVEL_LET(const std::optional<double> cacheWrite, amountIn(m_cacheWritePrice));
    if (input && output)
        return Prices{*input, *output, cacheRead, cacheWrite};
    if (input || output || cacheRead || cacheWrite)
        return fail(Tr::tr("A price is missing."), Tr::tr("Give those of both input and output, or none."));
    return std::nullopt;
}

Result<ProviderSettings> ProviderForm::settings() const
{
    ProviderSettings settings = m_start;
    settings.name = m_name->text().trimmed();
    settings.url = m_url->text().trimmed();
    settings.model = m_model->currentText().trimmed();
    settings.keyVariable = m_keyVariable->text().trimmed();
    settings.effort = m_effort->text().trimmed();
    settings.apiVersion = m_apiVersion->text().trimmed();
    settings.tools = m_tools->isChecked();
    settings.jsonMode = static_cast<JsonMode>(m_jsonMode->currentIndex());
    settings.tokenLimitField = static_cast<TokenLimitField>(m_limitField->currentIndex());

    // An argument from the settings file may be empty or hold a line break, which lines cannot say.
    const QStringList arguments = m_arguments->toPlainText() == m_start.command.mid(1).join(u'\n')
                                      ? m_start.command.mid(1)
                                      : m_arguments->toPlainText().split(u'\n', Qt::SkipEmptyParts);
    const QString program = m_program->text().trimmed();
    if (program.isEmpty() && !arguments.isEmpty())
        return fail(Tr::tr("There are arguments, but no program."), Tr::tr("Name the program too."));
    settings.command = program.isEmpty() ? QStringList() : QStringList{program} + arguments;

    GAVEL_LET(settings.prices, prices());
    for (const auto &[limit, input] : m_limits) {
        GAVEL_LET(const std::optional<int> count, countIn(input));
        settings.*limit = count.value_or(ProviderSettings().*limit);
    }
    return settings;
}

void ProviderForm::offerModels(const QStringList &models)
{
    const QString typed = m_model->currentText();
    m_model->clear();
    m_model->addItems(models);
    m_model->setCurrentIndex(m_model->findText(typed));
    m_model->setEditText(typed);
    m_model->setFocus();
}

} // namespace gavel

// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "model/result.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace gavel {

class Form;
class TextBox;

/// The fields of one provider: those of its kind, with the rarely needed ones folded away.
class ProviderForm : public QWidget {
    Q_OBJECT
public:
    /// `keyFields` and `listButton` are the dialog's, and are given their places here. The button may be null.
    ProviderForm(const ProviderSettings &settings, bool isNew, QLayout *keyFields, QWidget *listButton);

    /// Fails, naming the field, for a number that cannot be read.
    [[nodiscard]] Result<ProviderSettings> settings() const;
    /// Keeps what is typed.
    void offerModels(const QStringList &models);

signals:
    /// The name, the address or the variable was edited, so another key may apply.
    void keyOwnerChanged();

private:
    void addCommand(Form *form);
    [[nodiscard]] Form *mainFields(QLayout *keyFields, QWidget *listButton);
    [[nodiscard]] Form *furtherFields();
    [[nodiscard]] Result<std::optional<Prices>> prices() const;

    ProviderSettings m_start;
    QLineEdit *m_name;
    QLineEdit *m_url;
    QLineEdit *m_program;
    TextBox *m_arguments;
    QComboBox *m_model;
    QLineEdit *m_keyVariable;
    QLineEdit *m_effort;
    QLineEdit *m_apiVersion;
    QCheckBox *m_tools;
    QComboBox *m_jsonMode;
    QComboBox *m_limitField;
    QLineEdit *m_inputPrice;
    QLineEdit *m_outputPrice;
    QLineEdit *m_cacheReadPrice;
    QLineEdit *m_cacheWritePrice;
    QList<std::pair<int ProviderSettings::*, QLineEdit *>> m_limits;
};

} // namespace gavel

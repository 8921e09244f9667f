// SPDX-License-Identifier: MIT
#pragma once

#include "model/gate.h"
#include "ui/widgets/sheet.h"

class QStackedWidget;

namespace gavel {

class GateCaseView;
class ItemList;
class Label;
class PlainItemModel;
class Workbench;

/// The gate's verdicts on the open review and on the repository's files, newest first, with one of them in full.
class GateSheet : public Sheet {
    Q_OBJECT

public:
    /// With no `key`, it opens on the review's latest verdict.
    GateSheet(Workbench &bench, QWidget *parent, QString key = {});

private:
    void reload();
    void showState(const GateState &gate);
    void showCurrent();

    Workbench &m_bench;
    QString m_wanted;
    QList<GateVerdict> m_verdicts; ///< one for each row
    PlainItemModel *m_items;
    ItemList *m_list;
    GateCaseView *m_view;
    QStackedWidget *m_pages;
    Label *m_agreement;
};

} // namespace gavel

// SPDX-License-Identifier: MIT
#pragma once

#include "model/finding.h"
#include "ui/theme/painting.h"

#include <QHash>

namespace gavel {

/// What a closed card says.
struct DiffCard {
    QString key;
    Anchor place;
    Pill lead;
    QString title;
    QString source;
    QList<Pill> pills;
};

/// What a patch's hunks and files are for.
struct DiffLabels {
    QHash<std::pair<QString, int>, QString> hunks; ///< by path and index. A run of hunks with one label shows it once
    QHash<QString, Pill> files;
};

} // namespace gavel

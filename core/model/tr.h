// SPDX-License-Identifier: MIT
#pragma once

#include <QCoreApplication>
#include <QString>

namespace gavel {

using namespace Qt::StringLiterals;

/// The one translation context of the whole product.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Gavel)
};

} // namespace gavel

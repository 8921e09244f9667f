// SPDX-License-Identifier: MIT
#pragma once

#include "model/tr.h"

#include <QObject>

#include <functional>
#include <memory>

namespace gavel::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(SuiteFactory factory) noexcept;

/// Points HOME and git's configuration at an empty folder, and turns the keychain and the vendors' key variables
/// off, so that no test reads or writes the user's.
/// Call it before the application object is made.
void isolateFromUser();

/// The path of the command line that was built with the tests.
[[nodiscard]] QString gavelProgram();

/// Whether this is one of the sanitizers' builds.
[[nodiscard]] bool isSanitized();

/// Runs every registered class. A first argument that names a class runs that one, with the rest as Qt Test's.
int runSuites(QStringList arguments);

} // namespace gavel::test

/// Adds a Qt Test class to its program.
#define GAVEL_SUITE(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        ::gavel::test::registerSuite([] { return std::make_unique<Class>(); })

/// Fails the test with the error's text unless the Result holds a value.
#define GAVEL_VERIFY_OK(...)                                                                                           \
    do {                                                                                                               \
        const auto &verified = (__VA_ARGS__);                                                                          \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().text()));                           \
    } while (false)

// SPDX-License-Identifier: MIT
// libFuzzer's entry points. GAVEL_FUZZ_TARGET names the target.
#include "targets.h"

#include <QCoreApplication>
#include <QLoggingCategory>

namespace {

gavel::fuzz::Target chosenTarget = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    [[maybe_unused]] static const auto *application = new QCoreApplication(*argc, *argv);
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    const auto targets = gavel::fuzz::allTargets();
    chosenTarget = targets.value(qEnvironmentVariable("GAVEL_FUZZ_TARGET"));
    if (!chosenTarget)
        qFatal("Set GAVEL_FUZZ_TARGET to one of: %s", qPrintable(targets.keys().join(u' ')));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    if (const QString broken = chosenTarget(QByteArray(data, static_cast<qsizetype>(size))); !broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}

// SPDX-License-Identifier: MIT
#pragma once

#include "model/result.h"

namespace gavel::test {

/// The error's text, or nothing if the call succeeded.
template <class T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().text();
}

} // namespace gavel::test

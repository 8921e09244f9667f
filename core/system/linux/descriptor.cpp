// SPDX-License-Identifier: MIT
#include "system/descriptor.h"

#include <unistd.h>

namespace gavel {

Descriptor::~Descriptor()
{
    if (isOpen())
        ::close(m_number);
}

} // namespace gavel

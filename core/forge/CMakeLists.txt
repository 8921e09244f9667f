gavel_add_layer(forge
    SOURCES
        address.cpp client.cpp github.cpp githubthreads.cpp gitlab.cpp refusals.cpp
    PUBLIC gavel_model
    PRIVATE gavel_system)

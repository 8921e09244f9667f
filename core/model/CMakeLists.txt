gavel_add_layer(model
    SOURCES change.cpp id.cpp labels.cpp review.cpp text.cpp
    PUBLIC Qt6::Core tl::expected)

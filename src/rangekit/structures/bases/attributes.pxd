cdef own_class(container)
cdef set added_slots(container)
cdef dict attributes_of(container)
cdef int give_attributes(container, dict attributes) except -1

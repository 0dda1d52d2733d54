list:
  comma: "{first}, {second}"
  and: "{first} and {second}"
  or: "{first} or {second}"
